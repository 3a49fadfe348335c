#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "sim/chaos.h"
#include "sim/invented.h"
#include "sim/overload.h"
#include "sim/scene.h"
#include "sim/snapshot.h"
#include "support/shipped.h"

// What no shipped card does, in the combinations most likely to depend on which side goes first.
static const char oddities[] =
    "[card warden]\nname = Warden\ncost = 3\nunit = warden\nformation = 0 0, 2 0\n"
    "[unit warden]\nhealth = 700\nsize = 2\nspeed = 2\njumps = yes\ntargets = ground, buildings\n"
    "sight = 6\nrange = 1\nwind_up = 0.2\nhit_every = 0.5\non_attack = damage 60 | heal 20 | push "
    "1\n"
    "timer = 1\non_timer = area radius=3 | shield 50 time=2 | heal 10 | haste 20% time=1\n"
    "on_deploy = chain count=4 range=4 | slow 50% time=2\non_death = spawn cannon count=1\n"
    "[card bulwark]\nname = Bulwark\ncost = 2\n"
    "on_cast = roll speed=40 distance=12 size=5x1 | pull 2 | damage 30 | spawn bat count=1\n"
    "[card angler]\ncost = 3\nunit = angler\nformation = 0 0, 2 0\n"
    "[unit angler]\nhealth = 900\nspeed = 2\njumps = yes\ntargets = all\nsight = 8\nrange = 2\n"
    "fades_after = 0.5\ngather_range = 9\ngather_limit = 3\nspecial_range = 8\nspecial_min_range = "
    "1\n"
    "on_special = leap speed=9 | area radius=3 | reel speed=5 | taunt 1 | cloak 0.5 | copy "
    "health=50\n"
    "on_attack = home speed=9 | pull 1 | dash speed=6 | ford size=3x3 time=1 | damage 40\n"
    "timer = 3\non_timer = raise coil | rampage count=2 range=6 speed=9 | reel speed=20\n";

static SimState first, second;
static EventList events, image_events;
static uint8_t bytes[MAX_SNAPSHOT_BYTES];

static int32_t other_seat(int32_t seat) {
    return seat % 2 == 0 ? seat + 1 : seat - 1;
}

static SimSetup swapped(SimSetup setup) {
    const SimSetup original = setup;
    for (int32_t seat = 0; seat < setup.seat_count; seat++) {
        setup.seats[seat] = original.seats[other_seat(seat)];
    }
    return setup;
}

static void reflect_commands(const Arena *arena, CommandList *commands) {
    for (int32_t i = 0; i < commands->count; i++) {
        Command *command = &commands->items[i];
        command->seat = other_seat(command->seat);
        if (command->kind == COMMAND_PLAY) {
            command->play.cell = arena_cell_for(arena, SIDE_RED, command->play.cell);
        } else if (command->kind == COMMAND_PUT) {
            command->put.cell = arena_cell_for(arena, SIDE_RED, command->put.cell);
        } else if (command->kind == COMMAND_MARK) {
            command->mark = arena_cell_for(arena, SIDE_RED, command->mark);
        }
    }
}

// Each army is in its owner's frame, so an exact reflection is the same numbers on the other side.
static bool armies_match(const Army *army, const Army *image) {
    bool same = army->crowns == image->crowns && army->fallen == image->fallen &&
                army->unit_count == image->unit_count && army->shot_count == image->shot_count;
    for (int32_t i = 0; same && i < army->unit_count; i++) {
        Unit unit = image->units[i];
        unit.seat = other_seat(unit.seat);
        same = memcmp(&unit, &army->units[i], offsetof(Unit, derived)) == 0;
    }
    for (int32_t i = 0; same && i < army->shot_count; i++) {
        Shot shot = image->shots[i];
        shot.seat = other_seat(shot.seat);
        same = memcmp(&shot, &army->shots[i], offsetof(Shot, derived)) == 0;
    }
    return same;
}

static bool seats_match(const Seat *seat, const Seat *image) {
    _Static_assert(sizeof(Seat) - offsetof(Seat, surrendered) <= sizeof(int32_t), "it is the last");
    return memcmp(seat, image, offsetof(Seat, surrendered)) == 0 &&
           seat->surrendered == image->surrendered;
}

static bool is_reflection(const SimState *state, const SimState *image) {
    static const Result reflected[] = {RESULT_NONE, RESULT_RED, RESULT_BLUE, RESULT_DRAW};
    bool same = state->phase == image->phase && reflected[state->result] == image->result &&
                armies_match(&state->armies[SIDE_BLUE], &image->armies[SIDE_RED]) &&
                armies_match(&state->armies[SIDE_RED], &image->armies[SIDE_BLUE]);
    for (int32_t seat = 0; seat < state->seat_count; seat++) {
        same = same && seats_match(&state->seats[seat], &image->seats[other_seat(seat)]);
    }
    return same;
}

// Of one side's events as that side sees them, in any order.
static uint64_t events_digest(const Arena *arena, const EventList *list, Side side) {
    uint64_t sum = 0;
    for (int32_t i = 0; i < list->count; i++) {
        const Event *event = &list->items[i];
        if (event->side != side || event->kind == EVENT_PHASE || event->kind == EVENT_ELIXIR_RATE) {
            continue;
        }
        const bool names_seat = event->kind <= EVENT_PICKED || event->kind == EVENT_ELIXIR ||
                                event->kind == EVENT_ECHOED || event->kind == EVENT_ABILITY ||
                                event->kind == EVENT_MARKED;
        const Vec at = arena_from_world(arena, side, event->at);
        const Vec to = arena_from_world(arena, side, event->to);
        const int32_t subject = names_seat ? event->subject / SIDE_COUNT : event->subject;
        const int32_t words[] = {event->id, event->card, subject, event->amount,
                                 at.x,      at.y,        to.x,    to.y};
        uint64_t hash = event->kind;
        for (int32_t word = 0; word < COUNT_OF(words); word++) {
            hash = hash_mix(hash, (uint32_t)words[word]);
        }
        sum += hash;
    }
    return sum;
}

// Which events a full list leaves out depends on their order, and decides nothing.
static bool events_are_reflected(const Arena *arena) {
    if (events.dropped > 0) {
        return events.dropped == image_events.dropped;
    }
    return events_digest(arena, &events, SIDE_BLUE) ==
               events_digest(arena, &image_events, SIDE_RED) &&
           events_digest(arena, &events, SIDE_RED) ==
               events_digest(arena, &image_events, SIDE_BLUE);
}

// Each player takes its side's terms along.
static const Rules *with_sides_swapped(const Rules *rules, int32_t mode) {
    static Rules image;
    const SideTerms *sides = rules->modes[mode].sides;
    if (memcmp(&sides[SIDE_BLUE], &sides[SIDE_RED], sizeof(SideTerms)) == 0) {
        return rules;
    }
    image = *rules;
    image.modes[mode].sides[SIDE_BLUE] = sides[SIDE_RED];
    image.modes[mode].sides[SIDE_RED] = sides[SIDE_BLUE];
    return &image;
}

static void play_with_reflection(const Rules *rules, int32_t number, Ticks length,
                                 int32_t played[MAX_CARDS]) {
    Rng rng = rng_stream(1, (uint64_t)number);
    const SimSetup setup = chaos_setup(rules, number, &rng);
    const SimSetup image = swapped(setup);
    assert_null(sim_setup_fault(rules, &setup));
    sim_start(rules, &setup, &first);
    const Rules *image_rules = with_sides_swapped(rules, setup.mode);
    sim_start(image_rules, &image, &second);
    while (first.result == RESULT_NONE && first.tick < length) {
        CommandList commands;
        chaos_commands(rules, &first, number % 11 == 0 ? 10 : 90, &rng, &commands);
        sim_step(rules, &first, &commands, &events);
        reflect_commands(&rules->arenas[setup.arena], &commands);
        sim_step(image_rules, &second, &commands, &image_events);
        if (!is_reflection(&first, &second) || !events_are_reflected(&rules->arenas[setup.arena])) {
            fail_msg("match %d is no reflection at tick %d", number, first.tick);
        }
        assert_nobody_trespasses(rules, &first);
        for (int32_t i = 0; i < events.count; i++) {
            if (events.items[i].kind == EVENT_PLAYED) {
                played[events.items[i].card]++;
            }
        }
    }
}

TEST(swapped_players_play_the_exact_reflection_with_every_card_mode_and_arena) {
    Rules *rules = shipped_rules_with(oddities);
    int32_t played[MAX_CARDS] = {0};
    for (int32_t number = 0; number < 240; number++) {
        play_with_reflection(rules, number, MAX_MATCH_TICKS, played);
    }
    for (int32_t card = 0; card < rules->card_count; card++) {
        assert_true(played[card] >= 50);
    }
    free(rules);
}

TEST(cards_and_sides_invented_from_the_table_of_steps_are_as_fair) {
    static Rules rules;
    int32_t played[MAX_CARDS] = {0};
    for (int32_t number = 0; number < 24; number++) {
        Rng rng = rng_stream(5, (uint64_t)number);
        invent_rules(&rng, &rules);
        play_with_reflection(&rules, 11 * number, 600, played);
    }
}

TEST(two_players_who_mirror_each_other_draw) {
    const Rules *rules = shipped_rules();
    for (int32_t number = 0; number < 6; number++) {
        Rng rng = rng_stream(2, (uint64_t)number);
        SimSetup setup = chaos_setup(rules, number, &rng);
        setup.seats[1] = setup.seats[0];
        setup.drafting = false;
        sim_start(rules, &setup, &first);
        while (first.result == RESULT_NONE) {
            CommandList commands;
            chaos_commands(rules, &first, 120, &rng, &commands);
            CommandList mirrored = commands;
            reflect_commands(&rules->arenas[setup.arena], &mirrored);
            CommandList both = {0};
            for (int32_t i = 0; i < commands.count; i++) {
                if (commands.items[i].seat == 0) {
                    command_list_add(&both, commands.items[i]);
                    command_list_add(&both, mirrored.items[i]);
                }
            }
            sim_step(rules, &first, &both, NULL);
            assert_true(is_reflection(&first, &first));
        }
        assert_int_equal(first.result, RESULT_DRAW);
    }
}

enum {
    OVERLOAD_TICKS = 26 // both pools are full after 18
};

static void run_overload(const Rules *rules, SimState *state) {
    while (state->tick < OVERLOAD_TICKS) {
        CommandList commands;
        overload_commands(rules, state, &commands);
        sim_step(rules, state, &commands, NULL);
    }
}

TEST(the_limits_on_a_ticks_work_favour_neither_side) {
    for (int32_t i = 0; i < overload_count; i++) {
        Rules *rules = overload_start(&overloads[i], &first);
        run_overload(rules, &first);
        assert_nobody_trespasses(rules, &first);
        if (!is_reflection(&first, &first)) {
            fail_msg("the sides differ under %s", overloads[i].name);
        }
        free(rules);
    }
}

TEST(past_a_ticks_work_the_newest_effects_wait) {
    for (int32_t limited = 0; limited < 2; limited++) {
        Rules *rules = overload_start(&overloads[1], &first);
        rules->work_limited = limited == 1;
        run_overload(rules, &first);
        const Army *army = &first.armies[SIDE_BLUE];
        assert_int_equal(army->shots[0].progress, OVERLOAD_TICKS);
        assert_int_equal(army->shots[army->shot_count - 1].progress, 1 - limited);
        free(rules);
    }
}

static size_t write_first(void) {
    ByteWriter writer = writer_over(bytes, sizeof bytes);
    sim_write(&writer, &first);
    assert_false(writer.failed);
    return writer.size;
}

// Whatever the restored state needs must come with it, so its memory starts as rubbish.
static void restore_second(const Rules *rules, bool through_bytes) {
    memset(&second, 0xA5, sizeof second);
    if (through_bytes) {
        ByteReader reader = reader_over(bytes, write_first());
        assert_true(sim_read(&reader, rules, &second));
        assert_int_equal(reader_left(&reader), 0);
    } else {
        sim_copy(&second, &first);
    }
}

TEST(the_same_commands_give_the_same_hashes_even_after_a_copy_or_a_trip_through_bytes) {
    Rules *rules = shipped_rules_with(oddities);
    for (int32_t number = 0; number < 12; number++) {
        Rng rng = rng_stream(3, (uint64_t)number);
        const SimSetup setup = chaos_setup(rules, number, &rng);
        sim_start(rules, &setup, &first);
        sim_start(rules, &setup, &second);
        while (first.result == RESULT_NONE) {
            CommandList commands;
            chaos_commands(rules, &first, 40, &rng, &commands);
            sim_step(rules, &first, &commands, &events);
            sim_step(rules, &second, &commands, NULL);
            assert_int_equal(sim_hash(&first), sim_hash(&second));
            if (first.tick > 300 && first.tick % 97 == 0) {
                restore_second(rules, first.tick % 2 == 0);
            }
        }
    }
    free(rules);
}

static void start_a_busy_match(const Rules *rules) {
    Rng rng = rng_seeded(4);
    const SimSetup setup = chaos_setup(rules, 6 * rules->mode_count * 8, &rng);
    sim_start(rules, &setup, &first);
    while (first.tick < 200 || first.armies[0].shot_count == 0 || first.armies[1].shot_count == 0) {
        CommandList commands;
        chaos_commands(rules, &first, 20, &rng, &commands);
        sim_step(rules, &first, &commands, NULL);
        assert_int_equal(first.result, RESULT_NONE);
    }
}

// Goes by the structs' memory and not by the table of fields, so that it finds one left out of it.
// Every member starts on a multiple of four bytes.
static void assert_every_word_is_hashed(void *object, size_t size) {
    const uint64_t before = sim_hash(&first);
    for (size_t offset = 0; offset < size; offset += 4) {
        uint8_t *byte = (uint8_t *)object + offset;
        const uint8_t original = *byte;
        *byte = original == 0 ? 1 : (uint8_t)(original - 1);
        const uint64_t after = sim_hash(&first);
        *byte = original;
        if (after == before) {
            fail_msg("the member at offset %zu of %zu is not hashed", offset, size);
        }
    }
}

TEST(changing_any_field_changes_the_hash) {
    start_a_busy_match(shipped_rules());
    assert_every_word_is_hashed(&first, offsetof(SimState, seats));
    assert_every_word_is_hashed(first.seats, (size_t)first.seat_count * sizeof(Seat));
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        Army *army = &first.armies[side];
        assert_every_word_is_hashed(army, offsetof(Army, units));
        for (int32_t slot = 0; slot < army->shot_count; slot++) {
            assert_every_word_is_hashed(&army->shots[slot], offsetof(Shot, derived));
        }
        for (int32_t slot = 0; slot < army->unit_count; slot++) {
            assert_every_word_is_hashed(&army->units[slot], offsetof(Unit, derived));
        }
    }
}

TEST(a_cut_snapshot_is_refused_and_a_damaged_one_is_refused_or_safe_to_run) {
    const Rules *rules = shipped_rules();
    start_a_busy_match(rules);
    const size_t size = write_first();
    int32_t refused = 0;
    for (size_t at = 0; at < size; at++) {
        ByteReader reader = reader_over(bytes, at);
        assert_false(sim_read(&reader, rules, &second));
        bytes[at] ^= (uint8_t)(1U << at % 8);
        reader = reader_over(bytes, size);
        if (sim_read(&reader, rules, &second)) {
            sim_step(rules, &second, NULL, &events);
        } else {
            refused++;
        }
        bytes[at] ^= (uint8_t)(1U << at % 8);
    }
    assert_true(refused > 0);
}

TEST(every_command_comes_back_from_bytes) {
    const Command commands[] = {
        {COMMAND_PLAY, 1, .play = {7, {27, 29}}},
        {COMMAND_PUT, 3, .put = {INT32_MIN, {INT32_MAX, INT32_MIN}}},
        {COMMAND_PICK, 0, .pick = {3, 1}},
        {COMMAND_EMOTE, 2, .emote = 5},
        {.kind = COMMAND_SURRENDER, .seat = 1},
    };
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        ByteWriter writer = writer_over(bytes, i == 0 ? 4 : MAX_COMMAND_BYTES);
        command_write(&writer, &commands[i]);
        ByteReader reader = reader_over(bytes, writer.size);
        Command read;
        assert_true(command_read(&reader, &read));
        for (int32_t other = 0; other < COUNT_OF(commands); other++) {
            assert_int_equal(commands_equal(&read, &commands[other]), other == i);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(swapped_players_play_the_exact_reflection_with_every_card_mode_and_arena),
        cmocka_unit_test(cards_and_sides_invented_from_the_table_of_steps_are_as_fair),
        cmocka_unit_test(two_players_who_mirror_each_other_draw),
        cmocka_unit_test(the_limits_on_a_ticks_work_favour_neither_side),
        cmocka_unit_test(past_a_ticks_work_the_newest_effects_wait),
        cmocka_unit_test(
            the_same_commands_give_the_same_hashes_even_after_a_copy_or_a_trip_through_bytes),
        cmocka_unit_test(changing_any_field_changes_the_hash),
        cmocka_unit_test(a_cut_snapshot_is_refused_and_a_damaged_one_is_refused_or_safe_to_run),
        cmocka_unit_test(every_command_comes_back_from_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
