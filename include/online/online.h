// A network game as both programs use it: the socket, the clock, the journals' files and a runner
// for each match, around a station. Nothing here blocks, but that a password takes a tenth of a
// second to hash.
//
// Call online_update every frame, on every screen and while minimised. It runs the ticks that are
// due. Lobby choices, chat and a rematch go straight to the client:
// room_client_set_ready(online_client(online), true).
#ifndef ONLINE_ONLINE_H
#define ONLINE_ONLINE_H

#include <stdio.h>

#include "console/player.h"
#include "content/content.h"
#include "net/room_client.h"
#include "online/udp_transport.h"
#include "runner/runner.h"

// Starts as {0}. Texts are copied; `content`, `profile` and the player's command must outlive the
// game.
typedef struct {
    const Content *content;
    Profile *profile;
    RoomPerson persons[NET_MAX_PEOPLE]; // the first one's name may be NULL, for the profile's
    bool two_people;                    // for Teams
    const char *password;
    uint16_t port; // to bind, or for an address that names none; 0 for the usual
    Discover discover;
    bool skip_lobby;
    bool unattended;      // it is ready for each match of a tournament
    int32_t countdown_ms; // before play starts or resumes; the others wait for it
    Ticks tick_limit;     // --ticks; 0 for none
    bool has_player;      // a bot or a program has this machine's seats
    SeatPlayer player;
    const int64_t *clock_ms; // read in place of the system's clock, so that a test can skip a wait

    // For a guest, whose decks may hold the host's cards. With either, its first match waits.
    const char *typed_deck; // --deck, in place of the first person's; must outlive the game
    bool chooses_decks;     // the caller will end that with room_client_set_choosing

    const char *quick_mode; // an id: online_join asks the server at that address for a Quick match

    // For the host.
    const char *server; // the address of a dedicated one to open the room on; may be NULL
    bool listed;        // there, among the public rooms
    bool party;         // a tournament's room always is
    RoomFormat play;    // a best_of of 0 is 1
    int32_t mode;       // also the one that a guest expects
    const char *arena;  // an id; NULL or empty for the mode's first
    Ticks delay;        // 0 for NET_DEFAULT_DELAY
    bool delay_from_ping;
    bool no_spectators;
    bool invite;      // asks the router at once: see online/invite.h
    FILE *invite_out; // gets a line of JSON with each new code; may be NULL
    bool has_seed;    // of the first match; otherwise a random one
    uint64_t seed;
    int32_t players;      // --players; 0 for the mode's seats
    int32_t wait_seconds; // --wait; 0 for the default
} OnlineOptions;

enum {
    MAX_WAIT_SECONDS = NET_MAX_WAIT_MS / 1000
};

// The value of --delay: 1 to NET_MAX_DELAY ticks, or "auto" for NET_DELAY_FROM_PING.
bool online_parse_delay(const char *text, Ticks *delay);

// Whether the mode has seats for --players, or they make two sides for a tournament.
bool online_check_players(const Mode *mode, Format format, int32_t players, Error *error);

typedef struct Online Online;

// Each gives NULL for what is wrong at once: a port in use, a mistyped address, nothing to rejoin.
// What goes wrong later ends in ROOM_CLOSED, with a reason.
Online *online_host(const OnlineOptions *options, Error *error);
Online *online_join(const OnlineOptions *options, const char *address, Error *error);
Online *online_watch(const OnlineOptions *options, const char *address, Error *error);
Online *online_rejoin(const OnlineOptions *options, Error *error);

// Whether this profile left a network match or a party unfinished within the last few minutes. The
// summary is blank if the journal cannot be read; online_rejoin then says why.
bool online_can_rejoin(const Profile *profile, JournalSummary *summary);

void online_update(Online *online);

// Sleeps until a datagram arrives or `milliseconds` have passed.
void online_wait(Online *online, int32_t milliseconds);

RoomClient *online_client(Online *online);
const RoomView *online_view(const Online *online);
uint16_t online_port(const Online *online);

// The rules whose modes and arenas the room's owner may choose from. NULL for anyone else, and for
// one who has inherited a room on a server while its rules have yet to come.
const Rules *online_host_rules(const Online *online);

// Why the typed deck is no deck by this program's own rules. NULL if it is one, or has turned out
// to be one by the room's. If it is neither, the game closes with NET_WRONG_DECK.
const char *online_deck_fault(const Online *online);

// Of the latest match that has begun, or NULL. Whoever keeps it holds it: see runner_hold.
Runner *online_runner(Online *online);

// NULL unless the latest match went out of step and its state was saved.
const char *online_desync_path(const Online *online);

// Both end the game and free it, and take NULL. After online_leave the others are told that the
// player has gone, and a match under way is resigned. After online_close, for a window that is
// closed, it waits for a rejoin. A program that is about to exit first updates until
// runner_is_settled.
void online_leave(Online *online);
void online_close(Online *online);

#endif
