#include "app/battle/table.h"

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

static Table open_table(const char *mode, LayoutKind kind, const char *deck) {
    Table table = deal_deck(mode, kind, deck);
    battle_open(table.rig.app, table.match, NULL, NULL);
    for (int32_t frame = 0; frame < 200 && table.state->tick == 0; frame++) {
        rig_run_ms(&table.rig, 33);
    }
    assert_int_equal(table.state->tick, 1);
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

static bool hold_back(void *context, const Command *command) {
    return command_list_add(context, *command);
}

static void list_held_back(void *context, CommandList *commands) {
    *commands = *(const CommandList *)context;
}

void table_hold_back(Table *table, CommandList *on_the_way) {
    match_set_feed(table->match, &(MatchFeed){on_the_way, hold_back, list_held_back});
}

Point table_slot(const Table *table, Side side, int32_t slot) {
    return box_centre(table->layout.slots[side][slot]);
}

Point table_cell(const Table *table, int32_t x, int32_t y) {
    return box_centre(layout_cells_box(&table->layout, (CellRect){x, y, 1, 1}));
}

void table_pointer(Table *table, InputKind kind, int32_t pointer, Point at) {
    rig_send(&table->rig, (InputEvent){.kind = kind, .pointer = pointer, .at = at});
}

void table_play(Table *table, Side side, int32_t slot, int32_t x, int32_t y) {
    rig_click(&table->rig, table_slot(table, side, slot));
    rig_click(&table->rig, table_cell(table, x, y));
}

int32_t table_pending(const Table *table, Side side) {
    CommandList pending;
    match_pending(table->match, (int32_t)side, &pending);
    return pending.count;
}

void table_expect_play(const Table *table, Side side, int32_t slot, int32_t x, int32_t y) {
    CommandList pending;
    match_pending(table->match, (int32_t)side, &pending);
    assert_true(pending.count > 0);
    const Command *play = &pending.items[pending.count - 1];
    assert_int_equal(play->kind, COMMAND_PLAY);
    assert_int_equal(play->play.deck_index, table->state->seats[side].order[slot]);
    assert_int_equal(play->play.cell.x, x);
    assert_int_equal(play->play.cell.y, y);
}

uint64_t table_picture(Table *table) {
    const Canvas *canvas = app_draw(table->rig.app);
    return hash_bytes(HASH_START, canvas->marks, (size_t)canvas->count * sizeof(Mark));
}
