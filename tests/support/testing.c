#include "testing.h"

#include <string.h>

void assert_contains(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        fail_msg("no \"%s\" in:\n%.2000s", part, text);
    }
}
