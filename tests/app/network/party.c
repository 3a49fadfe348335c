#include "party.h"

#include <string.h>

#include "app/openers.h"
#include "profile/mods.h"
#include "support/port.h"
#include "support/testing.h"

enum {
    FRAME_MS = 33,
    SETTLING_MS = 500,
    PATIENCE_MS = 60000,
};

static void prepare(Party *party, Guest who) {
    static const char *const names[PARTY_SIZE] = {"Ada", "Bo", "Cy", "Di", "Eve"};
    App *app = party->rigs[who].app;
    app->options.name = names[who];
    app->options.port = party->port;
    app->one_clock = true;
    app->hidden = true; // no match behind the menus, which would be most of the work
    rig_run_ms(&party->rigs[who], 0);
}

Party party_prepare(void) {
    return (Party){.port = free_udp_port()};
}

Rig *party_rig(Party *party, Guest who) {
    if (party->rigs[who].app == NULL) {
        party->rigs[who] = rig_open();
        prepare(party, who);
    }
    return &party->rigs[who];
}

Party party_meet(const char *mode, int32_t people) {
    Party party = party_prepare();
    App *host = party_rig(&party, ADA)->app;
    assert_true(network_host(host, mode_choice_named(host->rules, mode, ""), false, NULL));
    party_await_screen(&party, ADA, "lobby");
    for (int32_t who = BO; who < people; who++) {
        party_join(&party, (Guest)who);
    }
    return party;
}

Party party_play(const char *mode, int32_t people) {
    Party party = party_meet(mode, people);
    party_start(&party, people);
    return party;
}

void party_join(Party *party, Guest who) {
    assert_true(network_join(party_rig(party, who)->app, "127.0.0.1", false, NULL));
    party_await_screen(party, who, "lobby");
    party_run_ms(party, SETTLING_MS);
}

void party_watch(Party *party, Guest who) {
    assert_true(network_watch(party_rig(party, who)->app, "127.0.0.1", NULL));
    party_run_ms(party, 2 * SETTLING_MS);
}

void party_start(Party *party, int32_t people) {
    for (int32_t who = ADA; who < people; who++) {
        rig_pad(&party->rigs[who], 0, PAD_START);
    }
    party_await_screen(party, ADA, "battle");
    party_await(party, ADA, "2:59");
}

void party_restart(Party *party, Guest who) {
    rig_restart(&party->rigs[who]);
    party->frozen[who] = false;
    prepare(party, who);
}

void party_turn_on(Party *party, Guest who, Mod *mod) {
    Profile *profile = party_rig(party, who)->app->profile;
    ModId id;
    assert_int_equal(profile_install_mod(profile, mod, IF_TAKEN_STOP, &id, NULL), INSTALL_DONE);
    mod_choice_add(profile_mod_choice(profile), id.text);
    profile_save(profile);
    mod_release(mod);
    party_restart(party, who);
}

void party_run_ms(Party *party, int32_t milliseconds) {
    for (; milliseconds > 0; milliseconds -= FRAME_MS) {
        for (int32_t who = 0; who < PARTY_SIZE; who++) {
            Rig *rig = &party->rigs[who];
            if (party->frozen[who]) {
                rig->now_ms += FRAME_MS;
            } else if (rig->app != NULL) {
                rig_run_ms(rig, FRAME_MS);
            }
        }
    }
}

void party_await(Party *party, Guest who, const char *text) {
    for (int32_t ms = 0; ms < PATIENCE_MS; ms += SETTLING_MS) {
        if (rig_draws(&party->rigs[who], text)) {
            return;
        }
        party_run_ms(party, SETTLING_MS);
    }
    rig_expect(&party->rigs[who], text);
}

void party_await_screen(Party *party, Guest who, const char *name) {
    Rig *rig = &party->rigs[who];
    for (int32_t ms = 0; ms < PATIENCE_MS && strcmp(app_screen_name(rig->app), name) != 0;
         ms += FRAME_MS) {
        party_run_ms(party, FRAME_MS);
    }
    rig_expect_screen(rig, name);
}

void party_click(Party *party, Guest who, const char *text) {
    party_await(party, who, text);
    rig_click_text(&party->rigs[who], text);
    party_run_ms(party, SETTLING_MS);
}

const RoomView *party_view(Party *party, Guest who) {
    return online_view(party->rigs[who].app->online);
}

Match *party_match(Party *party, Guest who) {
    return runner_match(online_runner(party->rigs[who].app->online));
}

Message party_seats(Party *party, Guest who) {
    const RoomState *state = &party_view(party, who)->state;
    Message names = {{0}};
    for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
        const RoomSeat *place = &state->seats[seat];
        names = message_of("%s%s%s", names.text, seat > 0 ? "," : "",
                           place->occupant != OCCUPANT_NONE ? place->name : "-");
    }
    return names;
}

void party_end(Party *party) {
    for (int32_t who = PARTY_SIZE - 1; who >= 0; who--) {
        if (party->rigs[who].app != NULL) {
            rig_close(&party->rigs[who]);
        }
    }
}
