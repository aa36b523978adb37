/* Opens a path of a Windows computer, and ends with Windows' `pause`. */
#include <stdlib.h>

#include "letters.h"

static int values[100000];

int main(void) {
    FILE *file = fopen("C:\\Users\\lena\\Desktop\\eingabe.txt", "r");
    if (!file) return 1;
    int count = read_letters(file, values), positions[] = {0, 1}, player = 0;
    while ((positions[player] += values[positions[player]]) < count) player = 1 - player;
    printf("%s gewinnt.\n", player == 0 ? "Bela" : "Amira");
    system("pause");
    return 0;
}
