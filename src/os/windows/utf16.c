#include "wide.h"

#include <stdlib.h>

#include "os/utf16.h"

void os_add_utf16(Text *text, const uint8_t *bytes, size_t count, bool big_endian) {
    // The units, and then room for three bytes of UTF-8 for each.
    wchar_t *units = calloc(count + 1, sizeof *units + 3);
    if (units == NULL) {
        text->failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        units[i] = (wchar_t)(bytes[2 * i + !big_endian] << 8U | bytes[2 * i + big_endian]);
    }
    char *utf8 = (char *)(units + count);
    const int size =
        WideCharToMultiByte(CP_UTF8, 0, units, (int)count, utf8, (int)(3 * count), NULL, NULL);
    text_add_bytes(text, utf8, (size_t)size);
    free(units);
}
