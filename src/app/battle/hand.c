#include "hand.h"

#include "base/utf8.h"

enum {
    NOTICE_MS = 2000,
    QUEUE_MS = 6000,              // the longest wait for elixir
    QUEUE_REACH = 3 * ELIXIR / 2, // a card that lacks no more than this waits for it
};

static const Seat *seat_of(const Hand *hand) {
    return &match_state(hand->match)->seats[hand->seat];
}

static Outlook outlook_of(const Hand *hand) {
    Outlook outlook;
    match_outlook(hand->match, hand->seat, &outlook);
    return outlook;
}

// If it were played after all that is on its way.
static SlotPlay play_of(const Hand *hand, const Outlook *outlook, int32_t deck_index) {
    const Rules *rules = match_rules(hand->match);
    const Seat *seat = &outlook->seat;
    return (SlotPlay){sim_card_played(rules, seat, seat->deck[deck_index]),
                      sim_card_cost(rules, seat, seat->deck[deck_index])};
}

static int32_t cost_of(const Hand *hand, const Outlook *outlook, const Command *play) {
    return play_of(hand, outlook, play->play.deck_index).cost * ELIXIR;
}

static int32_t shortfall(const Hand *hand, const Outlook *outlook, const Command *play) {
    return cost_of(hand, outlook, play) + outlook->reserved - seat_of(hand)->elixir;
}

// A queued card would wait for ever in a puzzle where elixir hardly flows, and so would an echo
// that costs more than a full bar.
static bool is_within_reach(const Hand *hand, const Outlook *outlook, const Command *play) {
    const Mode *mode = match_mode(hand->match);
    const int32_t phase = mode_elixir_phase(mode, match_state(hand->match)->clock);
    const int32_t soon = QUEUE_MS * ELIXIR / mode_elixir_period(mode, seat_side(hand->seat), phase);
    return shortfall(hand, outlook, play) <= min_i32(QUEUE_REACH, soon) &&
           cost_of(hand, outlook, play) <= mode_elixir_cap(mode, seat_side(hand->seat)) * ELIXIR;
}

// The slot whose card a command plays, as a bit; 0 for any other command.
static uint32_t slot_bit(const Hand *hand, const Command *command) {
    for (int32_t slot = 0;
         command->kind == COMMAND_PLAY && slot < match_mode(hand->match)->hand_size; slot++) {
        if (seat_of(hand)->order[slot] == command->play.deck_index) {
            return 1U << (uint32_t)slot;
        }
    }
    return 0;
}

// The held card at the cursor, snapped to the legal area. Returns what is wrong with it, elixir
// aside.
static Refusal aimed_play(const Hand *hand, const Outlook *outlook, Command *play) {
    *play = (Command){.kind = COMMAND_PLAY,
                      .seat = hand->seat,
                      .play = {seat_of(hand)->order[hand->slot], hand->cursor.cell}};
    const Rules *rules = match_rules(hand->match);
    const SimState *state = match_state(hand->match);
    const int32_t card = play_of(hand, outlook, play->play.deck_index).card;
    if (card == NONE) {
        return REFUSAL_NOTHING_TO_ECHO;
    }
    if (card_is_champion(&rules->cards[card]) && seat_champion(state, play->seat) != NULL) {
        return REFUSAL_CHAMPION_ALIVE;
    }
    return snap_to_legal(rules, state, seat_side(hand->seat), card, false, &play->play.cell);
}

static const char *veto_of(const Hand *hand, const Command *play) {
    const BattleScript *script = hand->script;
    return script->veto != NULL ? script->veto(script->context, hand->match, play) : NULL;
}

static void tell(Hand *hand, const char *notice, Cue cue) {
    utf8_copy_clean(hand->notice, sizeof hand->notice, notice);
    hand->notice_until_ms = hand->app->now_ms + NOTICE_MS;
    mixer_play_cue(hand->app->mixer, cue);
}

static void refuse(Hand *hand, const char *reason) {
    tell(hand, reason, CUE_REFUSE);
}

void hand_explain(Hand *hand, Refusal refusal) {
    char reason[ABOUT_SIZE];
    view_refusal_text(match_mode(hand->match), refusal, reason);
    // A player can only pick from the hand, so a card that is not there was played just now.
    refuse(hand, refusal == REFUSAL_NOT_IN_HAND ? "that card is on its way" : reason);
}

void hand_select(Hand *hand, int32_t slot) {
    if (slot >= match_mode(hand->match)->hand_size) {
        return;
    }
    if (hand->queued && slot_bit(hand, &hand->queued_play) == 1U << (uint32_t)slot) {
        hand->queued = false;
    }
    const Outlook outlook = outlook_of(hand);
    if (play_of(hand, &outlook, seat_of(hand)->order[slot]).card == NONE) {
        hand_explain(hand, REFUSAL_NOTHING_TO_ECHO);
    }
    hand->slot = slot;
    hand->marking = false;
    hand->used = true;
    hand->emote_menu = false;
    mixer_play_cue(hand->app->mixer, CUE_SELECT);
}

void hand_cycle(Hand *hand, int32_t direction) {
    const int32_t size = match_mode(hand->match)->hand_size;
    const int32_t first = direction > 0 ? 0 : size - 1;
    hand_select(hand, hand->slot == NONE ? first : (hand->slot + direction + size) % size);
}

void hand_place(Hand *hand) {
    const Outlook outlook = outlook_of(hand);
    Command play;
    Refusal refusal = aimed_play(hand, &outlook, &play);
    const char *veto = refusal == REFUSAL_NONE ? veto_of(hand, &play) : NULL;
    if (veto != NULL) {
        refuse(hand, veto);
        return;
    }
    if (refusal == REFUSAL_NONE) {
        refusal = match_submit(hand->match, &play);
    }
    const bool waits = refusal == REFUSAL_ELIXIR && is_within_reach(hand, &outlook, &play);
    if (refusal != REFUSAL_NONE && !waits) {
        hand_explain(hand, refusal);
        return;
    }
    // A newer play always replaces a queued one, whose elixir it may have spent.
    hand->queued = waits;
    hand->queued_play = play;
    hand->slot = NONE;
    hand->dragging = NONE;
    hand->notice_until_ms = 0;
    mixer_play_cue(hand->app->mixer, waits ? CUE_QUEUE : CUE_PLACE);
}

void hand_use_ability(Hand *hand) {
    const Command command = {.kind = COMMAND_ABILITY, .seat = hand->seat};
    hand->used = true;
    // A double press is one press.
    if (outlook_of(hand).ability) {
        return;
    }
    const char *veto = veto_of(hand, &command);
    if (veto != NULL) {
        refuse(hand, veto);
        return;
    }
    const Refusal refusal = match_submit(hand->match, &command);
    if (refusal != REFUSAL_NONE) {
        hand_explain(hand, refusal);
        return;
    }
    hand->emote_menu = false;
    hand->notice_until_ms = 0;
    mixer_play_cue(hand->app->mixer, CUE_PLACE);
    const Outlook outlook = outlook_of(hand);
    if (hand->queued && !is_within_reach(hand, &outlook, &hand->queued_play)) {
        hand->queued = false;
        refuse(hand, "the queued card is back in your hand");
    }
}

bool hand_cancel(Hand *hand) {
    if (hand->emote_menu) {
        hand->emote_menu = false;
    } else if (hand->marking) {
        hand->marking = false;
    } else if (hand->slot != NONE) {
        hand->slot = NONE;
        hand->dragging = NONE;
    } else if (hand->queued) {
        hand->queued = false;
    } else {
        return false;
    }
    mixer_play_cue(hand->app->mixer, CUE_BACK);
    return true;
}

void hand_emote(Hand *hand, int32_t emote) {
    const Command command = {.kind = COMMAND_EMOTE, .seat = hand->seat, .emote = emote};
    const Refusal refusal = match_submit(hand->match, &command);
    if (refusal != REFUSAL_NONE) {
        hand_explain(hand, refusal);
    }
    hand->emote_menu = false;
    hand->emote_focus = emote;
    hand->used = true;
}

void hand_mark(Hand *hand) {
    const Command command = {.kind = COMMAND_MARK, .seat = hand->seat, .mark = hand->cursor.cell};
    const Refusal refusal = match_submit(hand->match, &command);
    if (refusal != REFUSAL_NONE) {
        hand_explain(hand, refusal);
        return;
    }
    hand->marking = false;
    hand->emote_menu = false;
    hand->used = true;
    hand->notice_until_ms = 0;
}

void hand_toggle_marking(Hand *hand) {
    hand->marking = !hand->marking;
    hand->slot = NONE;
    hand->dragging = NONE;
    hand->emote_menu = false;
    hand->used = true;
    mixer_play_cue(hand->app->mixer, hand->marking ? CUE_SELECT : CUE_BACK);
}

void hand_update(Hand *hand) {
    const bool full = seat_of(hand)->elixir >=
                      mode_elixir_cap(match_mode(hand->match), seat_side(hand->seat)) * ELIXIR;
    if (full && !hand->was_full) {
        mixer_play_cue(hand->app->mixer, CUE_FULL);
    }
    hand->was_full = full;
    const bool voted = match_state(hand->match)->seats[seat_mate(hand->seat)].surrendered;
    if (voted && !hand->knows_of_vote && !seat_of(hand)->surrendered) {
        tell(hand, "to agree, use the menu", CUE_NOTICE);
    }
    hand->knows_of_vote = voted;
    if (!hand->queued) {
        return;
    }
    const Outlook outlook = outlook_of(hand);
    if (shortfall(hand, &outlook, &hand->queued_play) <= 0) {
        const Refusal refusal = match_submit(hand->match, &hand->queued_play);
        if (refusal != REFUSAL_NONE) {
            hand_explain(hand, refusal);
        }
        hand->queued = false;
    }
}

static void show_pending(const Hand *hand, const Command *command, int32_t card, bool queued,
                         ScenePlayer *player) {
    if (command->kind == COMMAND_PLAY && card != NONE &&
        player->pending_count < MAX_PENDING_MARKS) {
        player->pending_slots |= slot_bit(hand, command);
        player->pending[player->pending_count++] = (PendingMark){card, command->play.cell, queued};
    }
}

// An echo that is on its way keeps the card that it repeats, whatever is played after it.
static SlotPlay slot_play(const Hand *hand, const Outlook *outlook, int32_t slot) {
    const int32_t deck_index = outlook->seat.order[slot];
    for (int32_t i = 0; i < outlook->pending.count; i++) {
        if (slot_bit(hand, &outlook->pending.items[i]) == 1U << (uint32_t)slot) {
            return (SlotPlay){outlook->cards[i], outlook->costs[i]};
        }
    }
    return play_of(hand, outlook, deck_index);
}

static Aim aim_of(const Hand *hand, const Outlook *outlook) {
    Aim aim = {.card = NONE,
               .cell = hand->cursor.cell,
               .cursor = hand->cursor.steered || (hand->marking && hand->cursor.pointing)};
    if (hand->slot != NONE) {
        Command play;
        aim.refusal = aimed_play(hand, outlook, &play);
        aim.veto = aim.refusal == REFUSAL_NONE ? veto_of(hand, &play) : NULL;
        if (aim.refusal == REFUSAL_NONE && !is_within_reach(hand, outlook, &play)) {
            aim.refusal = REFUSAL_ELIXIR;
        }
        aim.card = play_of(hand, outlook, play.play.deck_index).card;
        aim.cell = play.play.cell;
        aim.pointing = hand->cursor.pointing;
    }
    return aim;
}

static void show_outlook(const Hand *hand, const Outlook *outlook, ScenePlayer *player) {
    for (int32_t i = 0; i < outlook->pending.count; i++) {
        show_pending(hand, &outlook->pending.items[i], outlook->cards[i], false, player);
    }
    player->has_plays = true;
    for (int32_t slot = 0; slot < match_mode(hand->match)->hand_size; slot++) {
        player->plays[slot] = slot_play(hand, outlook, slot);
    }
    player->ability.pending = outlook->ability;
    player->ability.promised = outlook->reserved;
    player->reserved = outlook->reserved;
}

void hand_show(const Hand *hand, ScenePlayer *player) {
    const Outlook outlook = outlook_of(hand);
    show_outlook(hand, &outlook, player);
    player->ability.hovered = hand->ability_hovered;
    if (hand->queued) {
        const Command *play = &hand->queued_play;
        show_pending(hand, play, play_of(hand, &outlook, play->play.deck_index).card, true, player);
        player->reserved =
            min_i32(player->reserved + cost_of(hand, &outlook, play), seat_of(hand)->elixir);
    }
    player->selected = hand->slot;
    player->hovered = hand->hovered;
    player->aim = aim_of(hand, &outlook);
    player->emote_menu = hand->emote_menu;
    player->emote_focus = hand->emote_focus;
    player->marking = hand->marking;
    const char *prompt = hand->marking ? "choose a cell to mark" : NULL;
    player->notice = hand->app->now_ms < hand->notice_until_ms ? hand->notice : prompt;
}

static bool is_in_arena(const Hand *hand, Cell cell) {
    const Arena *arena = &match_rules(hand->match)->arenas[match_state(hand->match)->arena];
    return cell.x >= 0 && cell.x < arena->width && cell.y >= 0 && cell.y < arena->height;
}

// A queued card counts: it is about to land there.
void hand_share_aim(const Hand *hand, bool playing) {
    Command play = hand->queued_play;
    const bool pointed = hand->slot != NONE && hand->cursor.pointing;
    if (pointed) {
        const Outlook outlook = outlook_of(hand);
        aimed_play(hand, &outlook, &play);
    }
    const bool shown = playing && (pointed || hand->queued) && is_in_arena(hand, play.play.cell);
    match_set_aim(hand->match, hand->seat,
                  shown ? (SeatAim){true, play.play.deck_index, play.play.cell} : (SeatAim){0});
}

// The aim comes from another machine, and may name a card that has left the hand since.
void hand_show_watched(const Hand *hand, ScenePlayer *player) {
    const Outlook outlook = outlook_of(hand);
    const SeatAim aim = match_aim(hand->match, hand->seat);
    show_outlook(hand, &outlook, player);
    for (int32_t slot = 0; slot < match_mode(hand->match)->hand_size; slot++) {
        if (aim.shown && outlook.seat.order[slot] == aim.deck_index &&
            is_in_arena(hand, aim.cell)) {
            player->selected = slot;
            player->aim = (Aim){.card = player->plays[slot].card,
                                .cell = aim.cell,
                                .pointing = true,
                                .watched = true};
        }
    }
}
