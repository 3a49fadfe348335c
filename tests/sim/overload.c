#include "sim/overload.h"

#include <stdio.h>

#include "support/shipped.h"

#define TOUGH "health = 100000\narmour = 100000\n"
#define STILL TOUGH "body = air\n"
#define WALKER TOUGH "speed = 6\nsight = 40\nhit_every = 0.04\n"
#define ALWAYS "pulse count=600 every=0.04 | "
#define EVERYONE "area radius=40 | "
#define CHAINS "chain count=16 range=40 | slow 1% time=1 | "

const Overload overloads[] = {
    {"chains", STILL, ALWAYS CHAINS CHAINS CHAINS CHAINS},
    {"statuses", STILL, ALWAYS EVERYONE "damage 1 | slow 9% time=1 | haste 9% time=1 | shield 9"},
    {"heap", TOUGH "body = air\nsize = 3\nmass = 1\nspeed = 6\nsight = 40\ntargets = all\n",
     ALWAYS EVERYONE "pull 40"},
    {"heap on foot", WALKER "mass = 1\ntargets = all\n", ALWAYS EVERYONE "pull 40 | damage 1"},
    {"attacks", WALKER "range = 40\nmin_range = 30\ntargets = all\non_attack = " CHAINS CHAINS "\n",
     "area radius=40 | damage 1"},
    {"everything",
     WALKER "range = 40\nmin_range = 39\nsize = 2\nmass = 1\ntargets = all\n"
            "gather_range = 0.001\ngather_limit = 24\non_attack = " CHAINS "\n",
     ALWAYS EVERYONE "pull 40 | damage 1 | spawn shed"},
    {"rolls", STILL, "roll speed=0.1 distance=40 size=40x40 | damage 1 | push 1"},
    {"spawns", "health = 1\nsize = 2\nspeed = 6\n",
     ALWAYS EVERYONE "damage 9 | spawn filler count=3"},
    {"buildings", WALKER "size = 2\n", ALWAYS EVERYONE "spawn shed"},
    {"copies", "health = 100000\nspeed = 6\nsize = 2\n",
     ALWAYS EVERYONE "copy health=1 | damage 1"},
    {"souls", "health = 3\nbody = air\ngather_range = 0.001\ngather_limit = 24\n",
     ALWAYS EVERYONE "strongest 16 | damage 9"},
    {"hooks", WALKER "size = 2\ntimer = 0.04\non_timer = " EVERYONE "reel speed=60\n",
     "ford size=40x40 time=0.04"},
    {"rampages", WALKER "timer = 0.04\non_timer = rampage count=16 range=40 speed=60 | damage 1\n",
     "ford size=9x9 time=0.1"},
};

const int32_t overload_count = COUNT_OF(overloads);

Rules *overload_start(const Overload *load, SimState *state) {
    char text[2048];
    (void)snprintf(text, sizeof text,
                   "[unit filler]\ndeploy_time = 0\n%s"
                   "[unit shed]\nbody = building\nsize = 2\nhealth = 1\nlifetime = 0.1\n"
                   "[card filler]\ncost = 0\nunit = filler\n[card load]\ncost = 0\non_cast = %s\n",
                   load->troop, load->spell);
    Rules *rules = shipped_rules_with(text);
    for (int32_t i = 0; i < rules->unit_count; i++) {
        if (rules->units[i].tower != TOWER_NONE) {
            rules->units[i].health = MAX_AMOUNT;
            rules->units[i].armour = MAX_AMOUNT;
        }
    }
    SimSetup setup = {.seat_count = MAX_SEATS, .cheats = true};
    for (int32_t i = 0; i < MAX_SEATS * MAX_DECK; i++) {
        setup.seats[i / MAX_DECK].order[i % MAX_DECK] = i % MAX_DECK;
    }
    sim_start(rules, &setup, state);
    return rules;
}

void overload_commands(const Rules *rules, const SimState *state, CommandList *commands) {
    const Arena *arena = &rules->arenas[state->arena];
    commands->count = 0;
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        const bool fills = seat < SIDE_COUNT;
        const int32_t card = rules_find_card(rules, fills ? "filler" : "load");
        for (int32_t i = 0; i < MAX_SEAT_COMMANDS; i++) {
            const Cell cell =
                fills ? (Cell){6 + i, 16 + state->tick % 4} : (Cell){13, 15 + state->tick % 2};
            command_list_add(
                commands, (Command){COMMAND_PUT, seat,
                                    .put = {card, arena_cell_for(arena, seat_side(seat), cell)}});
        }
    }
}
