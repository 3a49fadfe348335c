// The rules and the preset decks together: what each program loads first.
#ifndef CONTENT_CONTENT_H
#define CONTENT_CONTENT_H

#include "content/deck.h"
#include "content/rules_text.h"

typedef struct {
    DataSource source; // for loading art, sound and the campaign. Its mods are held
    Rules rules;
    uint64_t rules_hash;
    DeckBook decks;
} Content;

// NULL, with at least one fault, if the files are wrong. Release it with content_free.
Content *content_load(DataSource source, Faults *faults);
void content_free(Content *content);

#endif
