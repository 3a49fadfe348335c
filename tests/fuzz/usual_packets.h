// Well-formed packets between a member and its host, for where that member stands now.
#ifndef TESTS_FUZZ_USUAL_PACKETS_H
#define TESTS_FUZZ_USUAL_PACKETS_H

#include "net/lan.h"

// Of any kind; one that has no meaning has no body.
void usual_message(const Machine *member, uint8_t kind, Packet *message);

// A relay or a report. `choice` picks the command in it and the parts that it has.
void usual_payload(const Machine *member, bool from_host, uint8_t choice, Packet *payload);

#endif
