// The sandbox as its mods are saved: the same cards are put down at the same ticks under the new
// rules, so the field shows what would have happened, and can still be rewound.
#include <stdlib.h>

#include "app/mod_shelf.h"
#include "app/mode_choice.h"
#include "gfx/paragraph.h"
#include "os/clock.h"
#include "replay/reader.h"
#include "sandbox.h"

enum {
    REPLAY_LIMIT_MS = 2000, // past it the field stays at the tick that it has reached
    NOTICE_ROW = 2,
    NOTICE_COLUMNS = 52,
};

// A card from a hand is put instead, as the new rules deal other hands.
static void repeat(const Match *old, Match *match, Command command) {
    if (command.kind == COMMAND_PLAY) {
        const int32_t place = clamp_i32(command.play.deck_index, 0, MAX_DECK - 1);
        const int32_t card = match_state(old)->seats[command.seat].deck[place];
        command = (Command){COMMAND_PUT, command.seat, .put = {card, command.play.cell}};
    }
    const Rules *was = match_rules(old);
    if (command.kind == COMMAND_PUT) {
        const int32_t card = command.put.card;
        command.put.card = card >= 0 && card < was->card_count
                               ? rules_find_card(match_rules(match), was->cards[card].id)
                               : NONE;
    }
    match_submit(match, &command);
}

static void repeat_all(const Match *old, Match *match, const CommandList *commands) {
    for (int32_t i = 0; i < commands->count; i++) {
        if (commands->items[i].seat < match_state(match)->seat_count) {
            repeat(old, match, commands->items[i]);
        }
    }
}

static void play_again(const Match *old, Match *match) {
    size_t size = 0;
    uint8_t *bytes = match_export(old, &size);
    LogReader reader = log_reader_start(match_log(old)->header_size);
    const int64_t limit_ms = os_clock_ms() + REPLAY_LIMIT_MS;
    LogTick tick;
    while (bytes != NULL && os_clock_ms() < limit_ms &&
           log_read_tick(&reader, bytes, size, &tick, NULL) == LOG_READ_TICK) {
        repeat_all(old, match, &tick.commands);
        match_step(match);
    }
    free(bytes);
    for (int32_t seat = 0; seat < match_state(old)->seat_count; seat++) {
        CommandList pending;
        match_pending(old, seat, &pending);
        repeat_all(old, match, &pending);
    }
}

static void seat_bots(const Match *old, Match *match) {
    const int32_t seats = min_i32(match_state(old)->seat_count, match_state(match)->seat_count);
    for (int32_t seat = 0; seat < seats; seat++) {
        BotLevel level = BOT_NORMAL;
        if (match_seat_has_bot(old, seat)) {
            bot_level_parse(match_header(old)->players[seat].level, &level);
            match_seat_bot(match, seat, level, NULL);
        }
    }
}

// A card that has just been written is the one to try.
static int32_t card_to_hold(const Sandbox *sandbox, const Rules *rules) {
    const Rules *was = match_rules(sandbox->match);
    for (int32_t card = 0; card < rules->card_count; card++) {
        if (rules_find_card(was, rules->cards[card].id) == NONE) {
            return card;
        }
    }
    return rules_find_card(rules, was->cards[sandbox_card(sandbox)].id);
}

void sandbox_follow_content(App *app, void *state) {
    Sandbox *sandbox = state;
    const Match *old = sandbox->match;
    if (old == NULL) {
        return;
    }
    const ModeChoice choice = mode_choice_named(
        app->rules, match_mode(old)->id, match_rules(old)->arenas[match_state(old)->arena].id);
    LogHeader header = {.seed = match_header(old)->seed};
    for (int32_t seat = 0; seat < app->rules->modes[choice.mode].seats; seat++) {
        header.players[seat] = log_player(PLAYER_PERSON, "", NULL);
    }
    const Cursor cursor = sandbox->cursor;
    Match *match = sandbox_deal(app, NULL, choice, &header);
    if (match != NULL) {
        play_again(old, match);
        seat_bots(old, match);
        match_pause(match, match_is_paused(old));
    }
    if (match == NULL || !sandbox_take_match(sandbox, match, card_to_hold(sandbox, app->rules))) {
        // Its view draws with the art that is about to be freed.
        sandbox_drop_match(sandbox);
    } else if (cursor.steered) {
        sandbox->cursor = cursor;
        cursor_steer(&sandbox->cursor, &sandbox->layout);
    }
}

static const ShelvedMod *first_faulty(const App *app) {
    const ModShelf *shelf = shelf_of(app);
    for (int32_t i = 0; i < shelf->on_count; i++) {
        if (shelf->items[i].state != MOD_ON && shelf->items[i].fault.message[0] != '\0') {
            return &shelf->items[i];
        }
    }
    return NULL;
}

static void tell_of_reload(App *app) {
    const ModShelf *shelf = shelf_of(app);
    Faults faults = {0};
    shelf_try(app, 0, &faults);
    if (first_faulty(app) != NULL || shelf->on_count == 0) {
        mixer_play_cue(app->mixer, CUE_REFUSE);
    } else if (faults.warning_count > 0) {
        app_toast(app, TOAST_INFO, "Reloaded. %s", faults.warnings[0].text);
    } else {
        app_toast(app, TOAST_GOOD, "Reloaded.");
    }
}

void sandbox_watch_mods(Sandbox *sandbox) {
    if (shelf_watch(sandbox->app)) {
        tell_of_reload(sandbox->app);
    }
}

void sandbox_draw_mod_fault(const Sandbox *sandbox, Canvas *canvas) {
    const ShelvedMod *faulty = first_faulty(sandbox->app);
    if (faulty == NULL) {
        return;
    }
    const int32_t rows = paragraph_rows(faulty->fault.message, NOTICE_COLUMNS);
    const Box words = box_text((TEXT_COLUMNS - NOTICE_COLUMNS) / 2, NOTICE_ROW, NOTICE_COLUMNS, 1);
    const Box fault = {words.x, words.y + DOTS, words.width, rows * DOTS};
    const Box panel = box_inset((Box){words.x, words.y, words.width, (rows + 1) * DOTS}, -DOTS / 3);
    canvas_fill(canvas, panel, THEME_PANEL);
    canvas_frame(canvas, panel, LINE_DOTS, THEME_BAD);
    canvas_label(canvas, words, ALIGN_LEFT, THEME_BAD,
                 message_of(faulty->state == MOD_STALE
                                ? "%s plays on as it was, until this is mended:"
                                : "%s is left out until this is mended:",
                            shelved_name(faulty))
                     .text);
    paragraph_draw(canvas, fault, ALIGN_LEFT, THEME_TEXT, faulty->fault.message);
}
