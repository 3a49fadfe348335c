// What the check of the book needs beyond battle_rules.h.
#ifndef EXPEDITION_LAYERS_MAKING_H
#define EXPEDITION_LAYERS_MAKING_H

#include "expedition/battle_rules.h"

// As battle_rules_make, but it fails where that would leave something out or let an idle step pass.
bool battle_rules_are_whole(const RelicBook *book, const BattleTerms *terms, BattleRules *made,
                            Error *error);

#endif
