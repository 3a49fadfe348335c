// From a text file as an editor saved it to plain lines.
#ifndef CONTENT_DECODE_H
#define CONTENT_DECODE_H

#include "base/text.h"

// Adds the file as UTF-8 with "\n" between its lines, a space for each tab or no-break space, and
// '?' for anything else that cannot be printed. NULs at its end, which a power cut leaves, are
// dropped. False if there is one before that, as in no text.
bool decode_text(const uint8_t *bytes, size_t size, Text *text);

#endif
