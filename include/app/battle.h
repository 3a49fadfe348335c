// What may be asked of the battle screen, through app/route.h. It is one screen for every mode and
// every way to play, from the draft or the countdown to the result. It records the match, counts it
// in the record, and honours --ticks.
#ifndef APP_BATTLE_H
#define APP_BATTLE_H

#include "app/app.h"
#include "runner/runner.h"

enum {
    PROMPT_SIZE = 256,
};

// What a script wants of this frame. It is handed over blank: nothing shown, held or ended.
typedef struct {
    char prompt[PROMPT_SIZE]; // in a panel over the far half of the arena
    const char *button;       // under the prompt, such as "Next"; pressing it calls `proceed`
    bool hold;                // stops the clock; a card that is played meanwhile runs one tick
    int32_t card;             // highlighted in the hand, or NONE
    CellRect cells;           // highlighted in the arena; may be empty
    bool elixir;              // highlights the bar

    // Set `ended` to stop before the match does. The rest words the result screen in either case.
    bool ended;
    bool won;
    char title[TITLE_SIZE];   // empty for the usual one
    char detail[PROMPT_SIZE]; // likewise
    const char *onward;       // the first button, such as "Next puzzle"; NULL for none
} ScriptOverlay;

// Turns a battle into a lesson, a puzzle or a rung of the ladder. Any callback may be NULL.
typedef struct {
    void *context;

    // Before the first tick and after each one. It may submit commands for the next.
    void (*tick)(App *app, void *context, Match *match);

    // Once a frame, until the battle has ended.
    void (*fill_overlay)(App *app, void *context, const Match *match, ScriptOverlay *overlay);

    // Asked before each of the player's plays and abilities. Returns a short reason to refuse it,
    // or NULL.
    const char *(*veto)(void *context, const Match *match, const Command *play);

    void (*proceed)(App *app, void *context, Match *match);

    // Once, with the last overlay: the place to keep progress.
    void (*ended)(App *app, void *context, const Match *match, const ScriptOverlay *overlay);

    // The player chose `onward`, or Play again or Restart. The battle has been popped, so each of
    // these starts the next one. Without `again` the same request is played with a new seed and no
    // script.
    void (*onward)(App *app, void *context);
    void (*again)(App *app, void *context);

    // When the screen has gone, or could not open. That is after `onward` or `again`.
    void (*release)(void *context);

    const char *leave_label; // in the pause menu, such as "Skip the tutorial"
} BattleScript;

typedef enum {
    REMATCH_OFFERED,
    REMATCH_ASKED,      // by the players here
    REMATCH_IMPOSSIBLE, // for now
    REMATCH_OF_OTHERS,  // there is no seat here
} Rematch;

// What the room that dealt a match has to say about it, and about the next.
typedef struct {
    bool moved_on; // to another match
    bool has_lobby;
    bool closes_with_us; // the room is at this machine
    Rematch rematch;
    SeatSet ready;   // the seats of this match whose players have asked for another
    SeatSet gone;    // and those whose players have left
    Message score;   // "Matches won: 2 to 1"
    Message note;    // what the rematch waits for; may be empty
    Message news;    // from the lobby; may be empty
    Message details; // more on a match without a result; may be empty
} RoomReport;

// All that a battle knows of the room that dealt its match. The screen under the battle is then the
// room's lobby. All zeros for a match that no room dealt.
typedef struct {
    void *context;
    RoomReport (*report)(void *context, const Runner *runner);
    void (*ask_for_rematch)(void *context, bool wanted);
    void (*leave)(void *context); // the room, and its screens
} BattleRoom;

// Starts as {0}. Two PLAYER_PERSONs play hotseat.
typedef struct {
    DealRequest deal;
    LogPlayer players[MAX_SEATS]; // as many as the mode has seats
    const char *program; // a command from our own arguments, which takes the seats of red's bots
    MatchKind kind;
    char stage[ID_SIZE];
    BattleScript script;
} BattleRequest;

#endif
