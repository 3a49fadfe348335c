// A second account of a party's results, kept outside the room, where no crash can touch it.
#ifndef TESTS_NET_PARTY_LEDGER_H
#define TESTS_NET_PARTY_LEDGER_H

#include "net/lan.h"

typedef struct Ledger Ledger;

// Takes the LAN's hooks. Aborts when memory runs out.
Ledger *ledger_open(Lan *lan);
void ledger_close(Ledger *ledger);

int32_t ledger_results(const Ledger *ledger);

// NULL if every member that is in the room holds the same standings, and each result that the room
// or a player has seen is in them once. Otherwise what is wrong.
const char *ledger_fault(const Ledger *ledger);

#endif
