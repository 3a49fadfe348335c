// The big screen's word on how to join its room. Anyone may see or film a projector, so it has
// only what the Join list tells everyone on the network: never a code or a password.
#ifndef APP_NETWORK_JOIN_SIGN_H
#define APP_NETWORK_JOIN_SIGN_H

#include "app/app.h"
#include "platform/udp.h"

enum {
    JOIN_SIGN_DOTS = 8 * DOTS
};

// Starts as {0}.
typedef struct {
    bool is_nearby;  // the room is on this machine's network
    Address address; // there; its ip is 0 if this machine has no network
    int64_t due_ms;  // of the next look
} JoinSign;

void join_sign_update(JoinSign *sign, const App *app);
void join_sign_draw(const JoinSign *sign, const RoomView *view, Canvas *canvas, Box box);

#endif
