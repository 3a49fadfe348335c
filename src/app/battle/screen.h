// The battle screen's state, and the parts that its files share.
#ifndef APP_BATTLE_SCREEN_H
#define APP_BATTLE_SCREEN_H

#include "controls.h"
#include "display.h"
#include "view/names.h"

enum {
    COUNTDOWN_MS = 3000,
    MENU_COLUMNS = 32,
};

typedef enum {
    MENU_CLOSED,
    MENU_OPEN,
    MENU_SURRENDER, // these ask to be sure
    MENU_RESTART,
    MENU_RESIGN,
    MENU_LEAVE,
} MenuPage;

typedef struct {
    App *app;
    Runner *runner;
    Match *match;               // the runner's
    const RunnerStatus *status; // likewise
    BattleRequest request;      // what Play again deals; its script runs this battle
    BattleRoom room;            // or else this deals the next match

    BattleDisplay display;
    Controls controls;
    ScriptOverlay overlay;
    int32_t counted_second; // of the countdown, the last that was sounded
    bool drafting;
    int32_t draft_focus[MAX_SEATS]; // 0, 1 or NONE
    MenuPage menu;
    int32_t first_note; // of the script's, in the menu
    bool ended;
    bool resigning;   // goes back to the party as soon as the runner allows
    bool withdrawing; // leaves as soon as the runner allows
    bool leaving;
    bool quitting; // asks whether the window is to close
} Battle;

extern const Screen battle_screen;
extern const Screen big_battle_screen; // the same, as a part of the big screen

// seats.c
const RoomReport *battle_room_report(const Battle *battle); // all zeros without a room

// The seats that people at this machine play.
SeatSet battle_people(const Battle *battle);
Layout battle_layout(const Battle *battle);
PlayerLabel battle_seat_name(const Battle *battle, int32_t seat);
PlayerLabel battle_side_name(const Battle *battle, Side side);

// Whether its emotes are kept from the people here.
bool battle_is_muted(const Battle *battle, int32_t seat);

// False when people here play both sides, and for a spectator.
bool battle_has_own_side(const Battle *battle);

// A match in a room, with no seat at this machine.
bool battle_is_watched(const Battle *battle);

// exits.c
void battle_leave(Battle *battle);
void battle_follow_room(Battle *battle); // to its next match, if there is one
void battle_go_to_lobby(Battle *battle); // and watches no more
void battle_play_again(Battle *battle);

// flow.c: starts the screen afresh on its runner. False, having told the player, when memory runs
// out.
bool battle_take_match(Battle *battle);
void battle_drop_match(Battle *battle); // lets go of the runner

// Once a frame: the clock, the script and the end.
void battle_update(Battle *battle);

// hold.c: takes the match. NULL, having told the player, when memory runs out.
Runner *battle_start_runner(App *app, Match *match, const char *path);
void battle_hold(Battle *battle, Runner *runner);      // takes over a hold on the runner
BattleRequest battle_request_like(const Match *match); // the same mode, players and decks
bool battle_adopt(void *context, Match *match);        // a MatchAdopter, for the console
void battle_release_script(const BattleScript *script);

void battle_draw(Battle *battle, Canvas *canvas);

// Why the match is held up, and what can be done about it. While it offers a choice, that has the
// keys and the pointer.
void notice_widgets(Battle *battle, Ui *ui);
bool notice_offers_choice(const Battle *battle);

// How to play, beside each hand, until that player has done something.
void hint_draw(const Battle *battle, int32_t seat, Canvas *canvas);

// A script's prompt and highlights.
void prompt_widgets(const Battle *battle, Ui *ui);
bool prompt_event(Battle *battle, const InputEvent *event);

void draft_widgets(const Battle *battle, Ui *ui);
void draft_event(Battle *battle, const InputEvent *event);

// For a moment after a draft: the cards that the opponent passed on.
void draft_draw_given(const Battle *battle, Ui *ui);

// It stops the clock of a match that can pause.
void menu_open(Battle *battle);
void menu_widgets(Battle *battle, Ui *ui);
void menu_toggle_emotes(App *app);

// The menu's item, or NULL when everyone here has surrendered; and the page that it opens.
const char *surrender_label(const Battle *battle);
void surrender_widgets(Battle *battle, Ui *ui);

typedef struct {
    char title[PLAYER_LABEL_SIZE + 8];
    char detail[2 * sizeof(Message)];
    char tally[ABOUT_SIZE];
} ResultWords;

// result_words.c
Result result_of(const Battle *battle); // the match's, or else the room's
ResultWords result_words(const Battle *battle, const RoomReport *room);

// The near player's, or in hotseat and for a spectator the winner's.
Cue result_cue(const Battle *battle);

bool result_is_shown(const Battle *battle);
void result_widgets(Battle *battle, Ui *ui);

#endif
