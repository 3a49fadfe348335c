// Two cards, one small arena and a match of seconds, for targets that start whole games: sending
// and parsing the shipped rules would take nearly all of each run.
#ifndef TESTS_FUZZ_SMALL_CONTENT_H
#define TESTS_FUZZ_SMALL_CONTENT_H

#include "content/content.h"

#define SMALL_TEAMS "for_four" // the id of its mode with four seats

// Loaded once. It has no preset decks.
const Content *small_content(void);

#endif
