// Inviting friends from outside the LAN into a room, and going where a code leads.
#ifndef ONLINE_INVITE_H
#define ONLINE_INVITE_H

#include "net/invite.h"
#include "online/online.h"

typedef enum {
    INVITE_UNASKED,
    INVITE_ASKING,
    INVITE_READY,
    INVITE_FAILED,
} InviteState;

typedef struct {
    InviteState state;
    InviteCode code; // when it is ready. It changes with the home's public address
    Message reason;  // of a failure
    bool offline;    // so a server, or a friend's room, is out of reach too
} InviteStatus;

// What is left to do after a failure.
const char *invite_other_way(const InviteStatus *invite);

// The host asks its router to open the port, or asks again after a failure. From then on only the
// code gets in from outside the LAN, also after a rejoin. Leaving closes the port.
void online_invite(Online *online);
const InviteStatus *online_invite_status(const Online *online);

// Where others on this machine's network find the room: on loopback if it is on this machine.
// False for a room on a server or at a public address, and for a guest who came by Rejoin.
bool online_nearby_address(const Online *online, Address *address);

// What goes wherever an ADDR does.
typedef struct {
    TypedAddress host;
    uint16_t room;       // on a dedicated server, or 0
    InviteSecret secret; // none but for a code
} JoinTarget;

// An invite code anywhere in the text, or else an address or a name.
bool online_parse_target(const char *text, uint16_t default_port, JoinTarget *target, Error *error);

#endif
