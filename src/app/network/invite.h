// The lobby's part in inviting friends from anywhere: the button, the code, and why there is none.
#ifndef APP_NETWORK_INVITE_H
#define APP_NETWORK_INVITE_H

#include "app/app.h"

// Starts as {0}.
typedef struct {
    bool had_code;
    bool failure_read;
} InviteStrip;

// `box` is three rows high and as wide as the page. Returns what is left of it for the addresses on
// the LAN: all for a guest, and nothing once there is a code to show.
Box invite_list_strip(App *app, InviteStrip *strip, Ui *ui, Box box);

// Among the page's dialogs, while no other is open. It lists nothing unless an invite has failed.
void invite_list_failure(App *app, InviteStrip *strip, Ui *ui);

#endif
