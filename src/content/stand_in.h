// Built-in decks and scenes may name cards that a mod's rules lack, above all when the mod is older
// than they are. The mod's most similar card then stands in.
#ifndef CONTENT_STAND_IN_H
#define CONTENT_STAND_IN_H

#include "content/deck.h"

// What the missing cards are like. The caller frees it. NULL when memory runs out.
Rules *stand_in_models(void);

// The mode's card of this id, or else its most similar one outside `taken`, or NONE.
int32_t stand_in_card(const Rules *rules, const Rules *models, int32_t mode, const char *id,
                      const Deck *taken);

// Reads ids with commas. False when more than half are missing: that would be another deck.
bool stand_in_deck(const Rules *rules, const Rules *models, int32_t mode, const char *ids,
                   Deck *deck);

#endif
