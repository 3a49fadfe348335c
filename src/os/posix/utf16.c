#include "posix.h"

#include <iconv.h>

#include "os/utf16.h"

void os_add_utf16(Text *text, const uint8_t *bytes, size_t count, bool big_endian) {
    iconv_t converter = iconv_open("UTF-8", big_endian ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1) {
        text->failed = true;
        return;
    }
    // iconv only reads its input, though it is not declared so.
    union {
        const uint8_t *bytes;
        char *next;
    } in = {bytes};
    for (size_t left = 2 * count; left > 0;) {
        char chunk[4096];
        char *out = chunk;
        size_t room = sizeof chunk;
        const bool broken =
            iconv(converter, &in.next, &left, &out, &room) == (size_t)-1 && errno != E2BIG;
        text_add_bytes(text, chunk, sizeof chunk - room);
        if (broken) {
            text_add(text, "\xEF\xBF\xBD");
            in.next += 2;
            left -= 2;
        }
    }
    iconv_close(converter);
}
