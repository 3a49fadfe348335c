// A visitor to the desk that sends whatever it is told to.
#ifndef TESTS_NET_RUDE_VISITOR_H
#define TESTS_NET_RUDE_VISITOR_H

#include "net/dedicated/server_rig.h"

typedef struct {
    Machine *machine;
    Connector *connector;
    NetTime time;
    Letters letters;
    int32_t tickets;
    char refusal[REFUSAL_SIZE]; // the latest
} RudeVisitor;

// Runs the rig until it has a connection, or for a few seconds.
RudeVisitor rude_visitor_call(ServerRig *rig, Machine *from, const SecretKey *seed);
void rude_visitor_free(RudeVisitor *visitor);

// Stops at a refusal.
void rude_visitor_run(RudeVisitor *visitor, ServerRig *rig, int32_t milliseconds);

#endif
