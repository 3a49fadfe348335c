// Text as Windows' editors and shells write it, converted by the system.
#ifndef OS_UTF16_H
#define OS_UTF16_H

#include "base/text.h"

// Adds `count` units of two bytes as UTF-8, with U+FFFD for half of a pair. NULs are kept.
void os_add_utf16(Text *text, const uint8_t *bytes, size_t count, bool big_endian);

#endif
