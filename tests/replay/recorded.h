// Matches and their logs, for the tests of replay, match and profile.
#ifndef TESTS_REPLAY_RECORDED_H
#define TESTS_REPLAY_RECORDED_H

#include "base/rng.h"
#include "match/match.h"

// Two people, Ada and Zoë, with random decks in the mode of this id.
LogHeader recorded_header(const Rules *rules, const char *mode, uint64_t seed);

// Runs up to `ticks` ticks in which both sides now and then pick, emote or play at random.
void recorded_play(Match *match, Rng *rng, Ticks ticks);

// A match on the shipped rules, played so for `ticks` or to its end.
Match *recorded_match(const char *mode, uint64_t seed, Ticks ticks);

// Ends the match in the next tick.
void recorded_surrender(Match *match, int32_t seat); // with its team-mate
void recorded_forfeit(Match *match, Side side);

// A play that the seat can make now with the card in this slot, if it can pay.
Command recorded_legal_play(Match *match, int32_t seat, int32_t slot);

#endif
