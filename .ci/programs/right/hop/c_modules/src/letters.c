#include "letters.h"

#include <ctype.h>

/* In UTF-8, each umlaut is the byte 0xC3 and one of these. */
static const char *spelled_out(int second_byte) {
    switch (second_byte) {
    case 0x84: case 0xA4: return "ae";
    case 0x96: case 0xB6: return "oe";
    case 0x9C: case 0xBC: return "ue";
    case 0x9F: return "ss";
    default: return "";
    }
}

int read_letters(FILE *file, int *values) {
    int count = 0;
    for (int byte; (byte = fgetc(file)) != EOF;) {
        if (isalpha(byte)) values[count++] = tolower(byte) - 'a' + 1;
        if (byte != 0xC3) continue;
        for (const char *letter = spelled_out(fgetc(file)); *letter; letter++) values[count++] = *letter - 'a' + 1;
    }
    return count;
}
