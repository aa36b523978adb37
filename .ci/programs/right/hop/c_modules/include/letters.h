#include <stdio.h>

/* Stores the value of each letter of the file, and returns how many there are. */
int read_letters(FILE *file, int *values);
