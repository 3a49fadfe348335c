// Letters of any size between the desk and a visitor, in pieces over a connection's reliable
// channel. A piece is NET_LETTER, a flag for the last one, and bytes. An empty letter says goodbye.
#ifndef NET_DEDICATED_LETTERS_H
#define NET_DEDICATED_LETTERS_H

#include "base/text.h"
#include "net/connection.h"

// One end's. Starts as {0}, and again with each connection.
typedef struct {
    Text outgoing; // pieces, each after its u16 size
    size_t posted;
    Text incoming;
    bool whole;
} Letters;

void letters_free(Letters *letters); // leaves {0}

// Queues a letter, or the first part of one that letters_end finishes.
void letters_send(Letters *letters, const Packet *letter);
void letters_add(Letters *letters, const Packet *part);
void letters_end(Letters *letters, const char *bytes, size_t size);

bool letters_are_posted(const Letters *letters);

// Posts what fits, and sends what is due.
void letters_flush(Letters *letters, Connection *connection, const NetTime *time);

// The last word on a connection: sends short letters at once, a few times over.
void letters_flush_last(Letters *letters, Connection *connection, const NetTime *time);

typedef enum {
    LETTER_NONE,
    LETTER_WHOLE, // good until the next call
    LETTER_TOO_LARGE,
    LETTER_FOREIGN, // a room's message, so one end is not what the other took it for
} LetterNews;

LetterNews letters_take(Letters *letters, Connection *connection, size_t limit, ByteReader *letter);

#endif
