// A running search for games, with a socket of its own.
#ifndef ONLINE_SEARCH_H
#define ONLINE_SEARCH_H

#include "net/browser.h"
#include "online/udp_transport.h"

typedef struct Search Search;

// Looks for hosts at `port`, or with 0 at any. With DISCOVER_OFF it sends nothing and finds
// nothing.
Search *search_start(Discover discover, uint16_t port, Error *error);
void search_stop(Search *search); // may be NULL

// Waits up to `wait_ms` for an answer; a window passes 0.
const NetBrowser *search_update(Search *search, int32_t wait_ms);

// The words of --discover, by Discover, and then NULL.
extern const char *const discover_words[];

#endif
