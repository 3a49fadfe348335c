// A machine of the simulated LAN that has gone bad. It has its real keys, and says what it likes.
#ifndef TESTS_NET_ROGUE_H
#define TESTS_NET_ROGUE_H

#include "net/lan.h"
#include "net/table/packets.h"
#include "net/table_server.h"

// One of the two is the host. NULL while they are not connected.
Connection *rogue_connection(const Machine *from, const Machine *to);

// Each does nothing without a connection, and cuts what is too long for one.
void rogue_post(const Machine *from, const Machine *to, Packet *message);
void rogue_send_payload(const Machine *from, const Machine *to, Packet *payload);

// As a member knows them; 0 and NULL while it is at no table.
int32_t rogue_table_number(const Machine *member);
const Assignment *rogue_assignment(const Machine *member);

TableServer *rogue_table(const Machine *host); // the latest

const RoomPass *rogue_pass(const Machine *member);

// Gives a command as one of its own, whatever the rules say.
void rogue_give(const Machine *member, const Command *command);

// Puts a datagram from any address into the inbox, past the link and a deaf ear.
void rogue_inject(Machine *to, NetAddress from, const uint8_t *bytes, size_t size);

#endif
