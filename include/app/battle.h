// What may be asked of the battle screen, through app/route.h. It is one screen for every mode and
// every way to play, from the draft or the countdown to the result. It records the match, counts it
// in the record, and honours --ticks.
#ifndef APP_BATTLE_H
#define APP_BATTLE_H

#include "app/app.h"
#include "app/notes.h"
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
    char title[TITLE_SIZE];       // empty for the usual one
    char detail[2 * PROMPT_SIZE]; // likewise
    const char *onward;           // the first button, such as "Next puzzle"; NULL for none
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
    // script. A match that gives one try is only left, by the overlay's `onward`.
    void (*onward)(App *app, void *context);
    void (*again)(App *app, void *context);

    // When the screen has gone, or could not open. That is after `onward` or `again`.
    void (*release)(void *context);

    const char *leave_label;    // in the pause menu, such as "Skip the tutorial"
    const char *surrender_cost; // a sentence, in place of the usual one
    const char *occasion;       // heads the result, in place of the mode's name

    // Shown in the pause menu and in a wing. They last as long as the script.
    const Note *notes;
    int32_t note_count;
} BattleScript;

// The result screen's first button, such as a rematch or another table to watch.
typedef enum {
    OFFER_NONE,
    OFFER_BARRED, // for now
    OFFER_OPEN,
    OFFER_TAKEN, // and pressing it again takes that back
} Offer;

// What the room that dealt a match has to say about it, and about the next. Any text may be empty.
typedef struct {
    bool moved_on;   // the battle is to close
    bool is_open;    // the room
    bool is_party;   // so a player can leave the match and stay
    bool is_here;    // the room closes when this machine leaves it
    bool unattended; // on a big screen, which has no buttons
    bool typing;     // the keys belong to the chat
    bool open_hands;
    int32_t watchers;
    Message occasion;     // "Table 2 · Final"
    Message leaving;      // what it costs to leave the room, besides this match
    bool holds_up_others; // closing the window would stop a match that nobody here plays

    // For the result screen.
    Result result;   // as the room counts it, which it may do without one in the match
    SeatSet ready;   // the seats of this match whose players have asked for another
    SeatSet gone;    // and those whose players have left
    Message score;   // "Matches won: 2 to 1"
    Message details; // more on a match without a result
    Message next;    // what comes now
    Message note;    // and what that waits for
    bool note_is_bad;
    Offer offer;
    Message offer_label;
    const char *way_back; // the label of the button that leads to the lobby
    bool leads_back;      // that is the thing to do
} RoomReport;

typedef enum {
    ROOM_ACTION_OFFER,     // its button was pressed
    ROOM_ACTION_NOT_READY, // no match is to start on the strength of an earlier Ready
    ROOM_ACTION_STAY_AWAY, // the battle closes, and no other is to be watched
    ROOM_ACTION_LEAVE,     // the room, and its screens
} RoomAction;

// All that a battle knows of the room that dealt its match, which is the screen under it. All zeros
// for a match that no room dealt.
typedef struct {
    void *context;
    const RoomReport *report;
    void (*update)(void *context); // brings the report up to date
    void (*ask)(void *context, RoomAction action);

    // A watcher's controls, in the four rows under the field and in the spare part of the wing.
    void (*list_watching)(void *context, Ui *ui);
    void (*list_chat)(void *context, Ui *ui, Box box);
} BattleRoom;

// Starts as {0}. Two PLAYER_PERSONs play hotseat.
typedef struct {
    DealRequest deal;
    const Match *like;            // lends its rules and looks; NULL for the player's own
    LogPlayer players[MAX_SEATS]; // as many as the mode has seats
    const char *program; // a command from our own arguments, which takes the seats of red's bots
    MatchKind kind;
    char stage[ID_SIZE];
    BattleScript script;
} BattleRequest;

#endif
