// What one player is doing with their cards, ability and emotes, whatever the device.
#ifndef APP_BATTLE_HAND_H
#define APP_BATTLE_HAND_H

#include "app/battle.h"
#include "cursor.h"
#include "view/view.h"

typedef struct {
    App *app;
    Match *match;
    const BattleScript *script;
    int32_t seat;
    bool active; // a person at this machine plays it

    bool used; // the player has taken a card, tried the ability or sent an emote

    int32_t slot; // of the card that is held, or NONE
    int32_t hovered;
    bool ability_hovered;
    Cursor cursor;
    int32_t dragging; // the pointer that has been down since it took the card, or NONE
    bool put_back;    // if that pointer is released on the card, which it held already

    bool queued;
    Command queued_play;
    bool was_full;
    bool knows_of_vote; // the team-mate's, to surrender

    bool marking; // the next cell that is pointed out is marked for the team-mate

    bool emote_menu;
    int32_t emote_focus;

    char notice[ABOUT_SIZE];
    int64_t notice_until_ms;
} Hand;

// Takes the card in `slot`, out of the queue if it is there.
void hand_select(Hand *hand, int32_t slot);

// Takes the next card to the right (1) or to the left (-1).
void hand_cycle(Hand *hand, int32_t direction);

// Plays the held card at the cursor, or queues it, or keeps it and says why not.
void hand_place(Hand *hand);

// Uses the champion's ability, or says why not. A held card stays held, and a queued one waits on
// if it is still within reach.
void hand_use_ability(Hand *hand);

// Closes the emote menu, or else stops marking, or else puts the card back, or else empties the
// queue. False if there was nothing to cancel.
bool hand_cancel(Hand *hand);

void hand_emote(Hand *hand, int32_t emote);

// Marks the cell at the cursor, or says why not. A held card stays held.
void hand_mark(Hand *hand);

// Puts the card back and waits for a cell to mark, or stops waiting.
void hand_toggle_marking(Hand *hand);

// Shows the reason by the hand for a moment.
void hand_explain(Hand *hand, Refusal refusal);

// Once a frame while the battle runs: plays the queued card as soon as it is paid for.
void hand_update(Hand *hand);

// Fills in all of `player` but its name, keys and muting.
void hand_show(const Hand *hand, ScenePlayer *player);

// Tells the match where the held card points, for the team-mate; nowhere unless `playing`.
void hand_share_aim(const Hand *hand, bool playing);

// Fills in what a team-mate may see of a seat that nobody plays here: its aim and its plays on
// their way.
void hand_show_watched(const Hand *hand, ScenePlayer *player);

#endif
