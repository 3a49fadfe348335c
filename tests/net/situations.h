// Steps that many tests of the network share. Each fails the test if it does not come off.
#ifndef TESTS_NET_SITUATIONS_H
#define TESTS_NET_SITUATIONS_H

#include "net/lan_checks.h"
#include "support/testing.h"

#define CABLE ((LinkShape){.round_trip_ms = 2})
#define LOSSY ((LinkShape){100, 20, 10, 5, 5})
#define VERY_LOSSY ((LinkShape){60, 20, 30, 10, 10})

// Ada's and Bo's match, that long after it began; and the same for Teams, with Cy and Di.
Lan *duel_after(LinkShape shape, Ticks tick_limit, int32_t milliseconds);
Lan *teams_after(LinkShape shape, Ticks tick_limit, int32_t milliseconds);

// Plays to the end, which must be the same everywhere, and destroys the LAN.
void expect_a_good_end(Lan *lan);

// Ada and Bo, neither of them ready.
Lan *lobby_of_two(LinkShape shape);

// Every player says ready.
void start_next_match(Lan *lan);
void surrender_now(Lan *lan, Machine *loser);

void request_match(Lan *lan, const char *mode_id, Ticks delay);

// "headline|detail", or "" for none.
void expect_notice(const Machine *machine, const char *notice);

// Of a newcomer, after it has had time for an answer.
NetFailure failure_of_visitor(Lan *lan, MachineOptions options);

#endif
