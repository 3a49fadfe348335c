// `balance --decks`: the strongest decks that a search finds, and a counter to each.
#ifndef CLI_BALANCE_DECKS_H
#define CLI_BALANCE_DECKS_H

#include "deck_search.h"

// Shares the prepared series' matches out among the searches and the scores. `given` is a DECK to
// score and counter in place of the strongest, or NULL.
CliStatus balance_decks(Cli *cli, const Series *series, const Contender *bot,
                        const DeckList *presets, const char *given);

#endif
