// The sandbox screen's state, and what its files share.
#ifndef APP_BATTLE_SANDBOX_H
#define APP_BATTLE_SANDBOX_H

#include "app/mode_choice.h"
#include "cursor.h"
#include "display.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_CARDS,
    DIALOG_SETUP,
} SandboxDialog;

typedef struct {
    App *app;
    Match *match;
    BattleDisplay display;
    Layout layout;

    int32_t seat; // that the held card is put for
    int32_t card_count;
    int32_t cards[MAX_CARDS];
    int32_t chosen; // among `cards`
    bool holding;   // keys and controllers then move the cursor, not the focus
    Cursor cursor;
    bool free_for_bots; // their bars stay full
    uint32_t debug;     // DebugLayer bits
    SandboxDialog dialog;
    int32_t card_page;
} Sandbox;

// By the rules of `like`, or with NULL the player's own. `header` has its seed and its players. On
// failure it tells the player.
Match *sandbox_deal(App *app, const Match *like, ModeChoice choice, LogHeader *header);

// Destroys the match on failure, and keeps the old one. `held` is a card of the new one, or NONE.
bool sandbox_take_match(Sandbox *sandbox, Match *match, int32_t held);
bool sandbox_adopt(void *context, Match *match); // a MatchAdopter, which keeps the held card
void sandbox_drop_match(Sandbox *sandbox);

// A new match, with the same bots. On failure it tells the player and keeps the old one.
bool sandbox_restart(Sandbox *sandbox, int32_t mode, int32_t arena);

static inline int32_t sandbox_card(const Sandbox *sandbox) {
    return sandbox->cards[sandbox->chosen];
}

// What comes down when the seat puts `card`. An echo with nothing to repeat stands for itself.
int32_t sandbox_card_played(const Sandbox *sandbox, int32_t seat, int32_t card);

// Of the seat's latest champion, free of charge but not of its cooldown.
void sandbox_use_ability(Sandbox *sandbox);

// Takes one of `cards`. An index just past either end wraps round.
void sandbox_hold(Sandbox *sandbox, int32_t index);

// Forwards or backwards, leaving the clock stopped.
void sandbox_seek(Sandbox *sandbox, Ticks ticks);

void sandbox_widgets(Sandbox *sandbox, Ui *ui);

// sandbox_reload.c
void sandbox_watch_mods(Sandbox *sandbox);
void sandbox_follow_content(App *app, void *state); // leaves no match if it fails
void sandbox_draw_mod_fault(const Sandbox *sandbox, Canvas *canvas);

#endif
