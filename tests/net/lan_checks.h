// Whether a match on the simulated LAN went as it should.
#ifndef TESTS_NET_LAN_CHECKS_H
#define TESTS_NET_LAN_CHECKS_H

#include "net/lan.h"

// Whether its log has each command that its players gave, once and in order.
bool machine_plays_are_logged(const Machine *machine);

// NULL if every living machine has finished with the room's log, and that log has each command that
// was given, once and in order. Otherwise what is wrong.
const char *lan_match_fault(const Lan *lan);

#endif
