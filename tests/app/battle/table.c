#include "app/battle/table.h"

#include <string.h>

#include "base/hash.h"
#include "match/feed.h"
#include "support/testing.h"

static const char DECK[] = "knight,giant,fireball,three_musketeers,skeletons,zap,cannon,archers";

static Table deal_deck(const char *mode, LayoutKind kind, const char *deck) {
    Table table = {.rig = rig_open()};
    const Rules *rules = table.rig.app->rules;
    DealRequest deal = {.mode = rules_find_mode(rules, mode), .unshuffled = true, .cheats = true};
    LogHeader header = {.players = {log_player(PLAYER_PERSON, "Ada", NULL),
                                    kind == LAYOUT_HOTSEAT ? log_player(PLAYER_PERSON, "Bo", NULL)
                                                           : match_bot_player(BOT_EASY)}};
    Error error;
    if (rules->modes[deal.mode].deal == DEAL_OWN) {
        assert_true(deck_parse(rules, NULL, deal.mode, deck, &deal.decks[SIDE_BLUE], &error));
        deal.decks[SIDE_RED] = deal.decks[SIDE_BLUE];
    }
    assert_true(deck_deal(rules, &deal, &header.setup, &error));
    table.match = match_create(rules, &header, &error);
    assert_non_null(table.match);
    table.state = match_state(table.match);
    table.layout = layout_make(kind, rules, table.state, SIDE_BLUE);
    rig_run_ms(&table.rig, 0);
    return table;
}

Table table_deal(const char *mode, LayoutKind kind) {
    return deal_deck(mode, kind, DECK);
}

static void begin(Table *table) {
    battle_open(table->rig.app, table->match, NULL, NULL);
    for (int32_t frame = 0; frame < 200 && table->state->tick == 0; frame++) {
        rig_run_ms(&table->rig, 33);
    }
    assert_int_equal(table->state->tick, 1);
}

static Table open_table(const char *mode, LayoutKind kind, const char *deck) {
    Table table = deal_deck(mode, kind, deck);
    begin(&table);
    return table;
}

Table table_solo(void) {
    return open_table("royale", LAYOUT_SOLO, DECK);
}

Table table_hotseat(const char *mode) {
    return open_table(mode, LAYOUT_HOTSEAT, DECK);
}

Table table_draft(LayoutKind kind) {
    return open_table("draft", kind, DECK);
}

Table table_with_deck(const char *deck) {
    return open_table("royale", LAYOUT_HOTSEAT, deck);
}

static Match *deal_teams(const Rules *rules, const char *holders, const char *deck) {
    static const char *const names[MAX_SEATS] = {"Ada", "Bo", "Cy", "Di"};
    DealRequest deal = {.mode = rules_find_mode(rules, "teams"), .unshuffled = true};
    LogHeader header = {.network = strchr(holders, 'm') != NULL};
    Error error;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(deck_parse(rules, NULL, deal.mode, deck, &deal.decks[seat], &error));
        header.players[seat] =
            holders[seat] == 'b'
                ? match_bot_player(BOT_EASY)
                : log_player(header.network ? PLAYER_PEER : PLAYER_PERSON, names[seat], NULL);
    }
    assert_true(deck_deal(rules, &deal, &header.setup, &error));
    Match *match = match_create(rules, &header, &error);
    assert_non_null(match);
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(holders[seat] != 'p' || match_seat_person(match, seat, names[seat], &error));
    }
    return match;
}

Table table_teams(const char *holders, const char *deck) {
    Table table = {.rig = rig_open()};
    table.match = deal_teams(table.rig.app->rules, holders, deck != NULL ? deck : DECK);
    table.state = match_state(table.match);
    SeatSet people = 0;
    bool plays[SIDE_COUNT] = {false, false};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        people |= holders[seat] == 'p' ? seat_bit(seat) : 0;
        plays[seat_side(seat)] |= holders[seat] == 'p';
    }
    table.layout = layout_for_people(
        plays[SIDE_BLUE] == plays[SIDE_RED] ? LAYOUT_HOTSEAT : LAYOUT_SOLO,
        match_rules(table.match), table.state, plays[SIDE_BLUE] ? SIDE_BLUE : SIDE_RED, people);
    rig_run_ms(&table.rig, 0);
    begin(&table);
    return table;
}

static bool hold_back(void *context, const Command *command) {
    return command_list_add(context, *command);
}

static void list_held_back(void *context, CommandList *commands) {
    *commands = *(const CommandList *)context;
}

void table_hold_back(Table *table, CommandList *on_the_way) {
    match_set_feed(
        table->match,
        &(MatchFeed){.context = on_the_way, .send = hold_back, .pending = list_held_back});
}

Point table_slot(const Table *table, int32_t seat, int32_t slot) {
    return box_centre(table->layout.slots[seat][slot]);
}

Point table_cell(const Table *table, int32_t x, int32_t y) {
    return box_centre(layout_cells_box(&table->layout, (CellRect){x, y, 1, 1}));
}

void table_pointer(Table *table, InputKind kind, int32_t pointer, Point at) {
    rig_send(&table->rig, (InputEvent){.kind = kind, .pointer = pointer, .at = at});
}

void table_play(Table *table, int32_t seat, int32_t slot, int32_t x, int32_t y) {
    rig_click(&table->rig, table_slot(table, seat, slot));
    rig_click(&table->rig, table_cell(table, x, y));
}

int32_t table_pending(const Table *table, int32_t seat) {
    CommandList pending;
    match_pending(table->match, seat, &pending);
    return pending.count;
}

void table_expect_play(const Table *table, int32_t seat, int32_t slot, int32_t x, int32_t y) {
    CommandList pending;
    match_pending(table->match, seat, &pending);
    assert_true(pending.count > 0);
    const Command *play = &pending.items[pending.count - 1];
    assert_int_equal(play->kind, COMMAND_PLAY);
    assert_int_equal(play->play.deck_index, table->state->seats[seat].order[slot]);
    assert_int_equal(play->play.cell.x, x);
    assert_int_equal(play->play.cell.y, y);
}

uint64_t table_picture(Table *table) {
    const Canvas *canvas = app_draw(table->rig.app);
    return hash_bytes(HASH_START, canvas->marks, (size_t)canvas->count * sizeof(Mark));
}
