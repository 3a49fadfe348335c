// Steps that the tests of parties share. Each fails the test if it does not come off.
#ifndef TESTS_NET_PARTY_GATHERING_H
#define TESTS_NET_PARTY_GATHERING_H

#include "net/situations.h"

// Ada hosts, and the rest are machines and members in this order.
enum {
    ADA,
    BO,
    CY,
    DI,
    ED,
    FLO,
};

// That many machines in a party, of which the first two have sat down. `host` gives the options.
Lan *party_of(int32_t count, MachineOptions host);

const RoomView *view_of(const Lan *lan, int32_t who);
RoomClient *client_of(const Lan *lan, int32_t who);

// These run until everyone can have heard of it.
void ask_room(Lan *lan, int32_t who, RoomRequest request);
void start_tournament(Lan *lan, Format format, int32_t best_of);

// Everyone who sits at that table says ready, and the match begins.
void play_at(Lan *lan, int32_t table);
void lose_match(Lan *lan, int32_t who);

// Such as "Ada/Bo, Cy/-", for the tables in use, as that machine sees them.
void expect_tables(const Lan *lan, int32_t who, const char *expected);
void expect_refusal(const Lan *lan, int32_t who, const char *reason);

#endif
