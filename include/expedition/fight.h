// The match of a run's battle or puzzle. The player is blue.
#ifndef EXPEDITION_FIGHT_H
#define EXPEDITION_FIGHT_H

#include "expedition/run.h"
#include "match/match.h"

// At RUN_AT_BATTLE. The same run always gets the same deal.
Match *fight_create(const Expedition *book, const Run *run, LogPlayer player, int64_t date,
                    Error *error);

// Whether it is the match of the present stop.
bool fight_is_of(const Run *run, const Match *match);

// That of the present stop, or NULL.
const Puzzle *fight_puzzle(const Expedition *book, const Run *run);

// Before the first tick and after each one: submits a puzzle's push. It does nothing in a battle.
void fight_script(const Expedition *book, const Run *run, Match *match);

// How it stands. A puzzle is decided before its match is over.
BattleEnd fight_end(const Expedition *book, const Run *run, const Match *match);

#endif
