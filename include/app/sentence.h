// Errors and refusals are worded to follow a colon. On a screen they stand alone.
#ifndef APP_SENTENCE_H
#define APP_SENTENCE_H

#include "base/message.h"

// With a capital, unless it starts with a file's name or an address.
Message sentence_of(const char *words);

#endif
