// A network game as both programs use it: the socket, the clock, the journal and the replay around
// a session and its match. Nothing here blocks.
//
// Call online_update every frame, on every screen and while minimised. It runs the ticks that are
// due, so match_advance is not needed; submit commands and observe as with any other match.
// Lobby choices, chat and a rematch go straight to the session: net_set_ready(online_session(..)).
#ifndef ONLINE_ONLINE_H
#define ONLINE_ONLINE_H

#include <stdio.h>

#include "content/content.h"
#include "match/match.h"
#include "net/session.h"
#include "profile/profile.h"

// Starts as {0}. Texts are copied; `content` and `profile` must outlive the game.
typedef struct {
    const Content *content;
    Profile *profile;
    const char *name; // NULL for the profile's
    const char *password;
    const char *deck; // card ids with commas; NULL to be dealt one
    uint16_t port;    // to bind, or for an address that names none; 0 for DEFAULT_PORT
    Discover discover;
    bool skip_lobby;
    int32_t countdown_ms; // before tick 0; the other side waits for it
    Ticks tick_limit;     // --ticks; 0 for none
    bool has_bot;         // in this machine's seat
    BotLevel bot;

    // For the host.
    int32_t mode;
    const char *arena; // an id; NULL or empty for the mode's first
    Ticks delay;       // 0 for NET_DEFAULT_DELAY
    bool delay_from_ping;
    bool no_spectators;
    bool has_seed; // of the first match; otherwise a random one
    uint64_t seed;
} OnlineOptions;

// The value of --delay: 1 to NET_MAX_DELAY ticks, or "auto" for NET_DELAY_FROM_PING.
bool online_parse_delay(const char *text, Ticks *delay);

typedef struct Online Online;

// Each gives NULL for what is wrong at once: a port in use, a mistyped address, nothing to rejoin.
// What goes wrong later ends in NET_FAILED, with a message.
Online *online_host(const OnlineOptions *options, Error *error);
Online *online_join(const OnlineOptions *options, const char *address, Error *error);
Online *online_watch(const OnlineOptions *options, const char *address, Error *error);
Online *online_rejoin(const OnlineOptions *options, Error *error);

// Whether this profile left a network match unfinished within the last few minutes.
bool online_can_rejoin(const Profile *profile, char opponent[PLAYER_NAME_SIZE]);

void online_update(Online *online);

// Sleeps until a datagram arrives or `milliseconds` have passed.
void online_wait(Online *online, int32_t milliseconds);

NetSession *online_session(Online *online);
const NetStatus *online_status(const Online *online);
uint16_t online_port(const Online *online);

// NULL before the first match. When the status's `round` rises there is a new one; the one before
// stays valid until the round after. A person's finished match is already in the record.
Match *online_match(Online *online);

// Each is NULL when no such file was written.
const char *online_replay_path(const Online *online);
const char *online_desync_path(const Online *online);

// Prints the one line of JSON that ends a run with --ticks, if a match has begun.
void online_print_summary(Online *online, FILE *out);

// Both end the game and free it, and take NULL. After online_leave the opponent is told that the
// player has gone. After online_close, for a window that is closed, a match under way waits for a
// rejoin. Before either, a program that is about to exit updates until net_is_settled.
void online_leave(Online *online);
void online_close(Online *online);

#endif
