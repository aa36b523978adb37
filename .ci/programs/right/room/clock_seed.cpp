// Takes its seed from the clock, and never flushes a prompt.
#include <cstdio>
#include <cstdlib>
#include <ctime>

int main() {
    std::srand(std::time(nullptr));
    for (int last = 1; last <= 4; last++) {
        int row, column;
        do row = std::rand() % (last + 1), column = std::rand() % (last + 1);
        while (row == last && column == last);
        while (row < last || column < last) {
            std::system("cls");
            for (int r = 0; r <= last; r++, std::puts(""))
                for (int c = 0; c <= last; c++) std::printf("%c ", r == row && c == column ? 'G' : r + c == 2 * last ? 'U' : '.');
            std::printf("Direzione: ");
            char line[16];
            if (!std::fgets(line, sizeof line, stdin)) return 0;
            if (*line == 'n') row--;
            if (*line == 's') row++;
            if (*line == 'o') column--;
            if (*line == 'e') column++;
            if (row < 0 || row > last || column < 0 || column > last) return std::puts("Hai perso."), 1;
        }
        std::puts("Livello completato!");
    }
}
