// How one screen names the next. Screens never call each other: they hand the stack a route.
//
//     app_open(app, (Route){.to = ROUTE_SETTINGS});
#ifndef APP_ROUTE_H
#define APP_ROUTE_H

#include "app/battle.h"
#include "app/mode_choice.h"
#include "match/loader.h"
#include "replay/replay.h"

typedef enum {
    ROUTE_TITLE,
    ROUTE_PLAY_SETUP,
    ROUTE_SETTINGS,
    ROUTE_HELP,
    ROUTE_DECKS,
    ROUTE_EXPEDITION,
    ROUTE_LADDER,
    ROUTE_PUZZLES,
    ROUTE_TUTORIAL,
    ROUTE_SANDBOX,
    ROUTE_LIBRARY,
    ROUTE_RECORD,
    ROUTE_FIND_GAME,
    ROUTE_BIG_SCREEN, // of app->online's party

    // These take the member of Route that is named.
    ROUTE_NEW_BATTLE,  // request
    ROUTE_BATTLE,      // battle
    ROUTE_ROOM_BATTLE, // dealt
    ROUTE_CONTINUE,    // path: an unfinished offline match's file, or NULL for the latest
    ROUTE_MODS,        // path: a mod to take in, or NULL
    ROUTE_TAKE_OVER,   // loader, which it takes
    ROUTE_REPLAY,      // source: plays it through, and goes on to one of the next two
    ROUTE_VIEWER,      // shown
    ROUTE_STATISTICS,  // shown
    ROUTE_HOST,        // network, as do the rest
    ROUTE_JOIN,
    ROUTE_WATCH,
    ROUTE_REJOIN,
    ROUTE_LOBBY,
    ROUTE_SERVERS,
    ROUTE_SERVER, // the page of one
    ROUTE_HOST_ON,
    ROUTE_QUICK,
    ROUTE_OPENING, // the wait for the room that `app->online` has asked a server for
} Destination;

// An offline match that is ready or under way. The battle destroys it in the end.
typedef struct {
    Match *match;
    const char *path; // the file that it was opened from, or NULL to record it anew

    // May be NULL. With one, a puzzle or the tutorial is played from blue's seat alone.
    const BattleScript *script;
} BattleRoute;

// A match that a room has dealt.
typedef struct {
    Runner *runner; // the battle holds it too
    BattleRoom room;
} RoomBattleRoute;

typedef struct {
    const Match *match; // its log is copied
    const char *path;   // if there is no match
    bool statistics;    // in place of the viewer
    bool outside;       // named on the command line or dropped: honours --ticks, and guesses `seat`
    int32_t seat;       // shown as the player's own
} ReplaySource;

typedef struct {
    Replay *replay; // the screen holds it too
    int32_t seat;
    Ticks tick;       // where the viewer starts
    const char *path; // for the viewer's last line under --ticks, or NULL to pay that no heed

    // From a viewer, choosing a moment in the plots goes back to it with that tick here. NULL opens
    // a viewer instead.
    Ticks *chosen;
} ShownReplay;

typedef struct {
    ModeChoice choice;   // to host
    const char *address; // to join or watch, or of a server
    const char *mode_id; // of a Quick match
    bool listed;         // among a server's public rooms
    bool to_host;        // a server is being chosen for a room of one's own
    bool skip_lobby;     // the match starts as soon as its players are there
    Error *error;        // gets what is wrong at once, and the player is not told
} NetworkRoute;

typedef struct {
    Destination to;
    union {
        const BattleRequest *request;
        BattleRoute battle;
        RoomBattleRoute dealt;
        const char *path;
        MatchLoader *loader;
        ReplaySource source;
        ShownReplay shown;
        NetworkRoute network;
    };
} Route;

// Pushes the screen over the present one, or tells the player why it cannot. False if a new battle
// or a network game was refused at once.
bool app_open(App *app, Route route);

#endif
