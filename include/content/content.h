// The rules and the preset decks together: what each program loads first.
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/deck.h"
#include "content/pack.h"
#include "content/rules_text.h"

typedef struct {
    DataSource source; // for loading art, sound and the campaign. Its mods are held
    Rules rules;
    uint64_t rules_hash;
    DeckBook decks;
    Text pack, looks; // for guests and for logs; both are empty for the built-in data
} Content;

// NULL, with at least one fault, if the files are wrong. Release it with content_free.
Content *content_load(DataSource source, Faults *faults);
void content_free(Content *content);

static inline PackBytes content_pack(const Content *content) {
    return pack_bytes_of(&content->pack);
}

static inline PackBytes content_looks(const Content *content) {
    return pack_bytes_of(&content->looks);
}

#endif
