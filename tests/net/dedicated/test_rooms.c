// A dedicated server as its players see it.
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "net/dedicated/server_rig.h"
#include "net/lan_checks.h"
#include "support/frost.h"

static const LinkShape good = {.round_trip_ms = 20};
static const LinkShape bad = {.round_trip_ms = 120, .jitter_ms = 30, .loss = 20, .duplicates = 10};

static ServerRig *started(uint64_t seed, LinkShape shape) {
    ServerRig *rig = server_rig_create(seed, shape);
    server_rig_start(rig);
    return rig;
}

static DeskClient *visit(ServerRig *rig, DeskOrder order) {
    return server_rig_visit(rig, server_rig_stranger(rig, NULL), &order);
}

static DeskClient *open_room(ServerRig *rig, DeskOrder order) {
    DeskClient *owner = visit(rig, order);
    assert_string_equal(desk_client_view(owner)->reason.text, "");
    assert_int_equal(desk_client_view(owner)->stage, DESK_SERVED);
    return owner;
}

static Machine *invite(ServerRig *rig, const DeskClient *owner, const char *name, Ticks ticks) {
    return server_rig_enter(rig, name, pass_of_invite(&desk_client_view(owner)->invite), ticks);
}

static void run_until(ServerRig *rig, const Machine *machine, RoomStage stage) {
    for (int32_t ms = 0; ms < 90000 && machine_view(machine)->stage != stage; ms += 20) {
        server_rig_run(rig, 20);
    }
    if (machine_view(machine)->stage != stage) {
        fail_msg("at stage %d, not %d: %s\n%s", machine_view(machine)->stage, stage,
                 machine_view(machine)->reason.text, text_string(&rig->log));
    }
}

static void assert_finish_alike(ServerRig *rig, const Machine *a, const Machine *b, Ticks ticks) {
    run_until(rig, a, ROOM_FINISHED);
    run_until(rig, b, ROOM_FINISHED);
    assert_int_equal(machine_state(a)->tick, ticks);
    assert_int_equal(machine_table(a)->outcome, OUTCOME_STOPPED);
    assert_int_equal(match_log(a->match)->size, match_log(b->match)->size);
    assert_memory_equal(match_log(a->match)->bytes, match_log(b->match)->bytes,
                        match_log(a->match)->size);
    assert_true(machine_plays_are_logged(a) && machine_plays_are_logged(b));
}

TEST(a_player_opens_a_room_by_its_own_rules_and_a_friend_comes_by_the_code) {
    ServerRig *rig = started(1, bad);
    Rules *rules = malloc(sizeof *rules);
    *rules = rig->lan->content->rules;
    rules->cards[0].cost++;
    DeskOrder order = server_rig_open_order(rig);
    order.room.rules = rules;
    order.has_seed = true;
    order.seed = 77;
    const DeskClient *desk = open_room(rig, order);
    // The friend is first, and still the room is not the friend's.
    const Machine *bo = invite(rig, desk, "Bo", 150);
    run_until(rig, bo, ROOM_LOBBY);
    const Machine *ada = server_rig_enter(rig, "Ada", desk_client_pass(desk), 150);
    assert_finish_alike(rig, ada, bo, 150);
    assert_true(machine_view(ada)->is_owner && !machine_view(bo)->is_owner);
    assert_true(machine_view(bo)->custom_rules && machine_view(bo)->state.settings.dedicated);
    assert_int_equal(match_rules(bo->match)->cards[0].cost, rules->cards[0].cost);
    assert_int_equal(match_header(bo->match)->seed, 77);
    assert_contains(text_string(&rig->log), "from 10.0.0.2: a private room, by its own rules");
    free(rules);
    server_rig_destroy(rig);
}

static DeskOrder modded_order(const ServerRig *rig, const Content *content) {
    DeskOrder order = server_rig_open_order(rig);
    order.room.rules = &content->rules;
    order.room.pack = content_pack(content);
    order.listed = true;
    return order;
}

static Pack await_pack(ServerRig *rig, const Machine *machine) {
    for (int32_t ms = 0; ms < 60000 && machine_view(machine)->pack_stage != PACK_HERE; ms += 20) {
        server_rig_run(rig, 20);
    }
    Pack pack;
    assert_true(pack_read(machine_view(machine)->pack, &pack, NULL));
    return pack;
}

TEST(a_rooms_mods_are_listed_outlast_a_restart_and_reach_its_guests_and_logs) {
    Content *frost = frost_content(0);
    ServerRig *rig = started(1, bad);
    const DeskClient *desk = open_room(rig, modded_order(rig, frost));
    server_rig_kill(rig);
    server_rig_start(rig);
    const Machine *bo = invite(rig, desk, "Bo", 30);
    await_pack(rig, bo);
    assert_true(pack_bytes_equal(machine_view(bo)->pack, content_pack(frost)));
    const DeskView *list = desk_client_view(visit(rig, (DeskOrder){.kind = ORDER_LIST}));
    assert_string_equal(list->listing.rooms[0].mods.names[0], FROST_NAME);
    const Machine *ada = server_rig_enter(rig, "Ada", desk_client_pass(desk), 30);
    assert_finish_alike(rig, ada, bo, 30);
    assert_true(pack_bytes_equal(match_looks(ada->match), content_looks(frost)));
    server_rig_destroy(rig);
    content_free(frost);
}

TEST(a_mod_too_large_for_a_server_is_played_and_seen_there_but_cannot_be_kept) {
    Content *frost = frost_content(DESK_MAX_PACK);
    ServerRig *rig = started(1, good);
    const Machine *bo = invite(rig, open_room(rig, modded_order(rig, frost)), "Bo", 0);
    const Pack pack = await_pack(rig, bo);
    assert_true(pack.mod_count == 1 && pack.mods[0].files.size == 0);
    assert_true(pack.parts[PACK_ART].size > 0 && machine_view(bo)->pack_rules != NULL);
    server_rig_destroy(rig);
    content_free(frost);
}

TEST(only_a_rooms_own_code_gets_into_it) {
    ServerRig *rig = started(2, good);
    const Invite first = desk_client_view(open_room(rig, server_rig_open_order(rig)))->invite;
    const Invite second = desk_client_view(open_room(rig, server_rig_open_order(rig)))->invite;
    uint16_t vacant = 1;
    while (vacant == first.room || vacant == second.room) {
        vacant++;
    }
    const Invite wrong[] = {{first.address, first.room, second.secret},
                            {first.address, first.room, {0}},
                            {first.address, vacant, first.secret},
                            {first.address, 0, {0}}};
    const char *const reasons[] = {"no longer", "invite", "no longer", "dedicated server"};
    for (int32_t i = 0; i < COUNT_OF(wrong); i++) {
        const Machine *cy = server_rig_enter(rig, "Cy", pass_of_invite(&wrong[i]), 0);
        server_rig_run(rig, 500);
        assert_int_equal(machine_view(cy)->stage, ROOM_CLOSED);
        assert_contains(machine_view(cy)->reason.text, reasons[i]);
    }
    assert_int_equal(dedicated_census(rig->server).programs, 0);
    server_rig_destroy(rig);
}

TEST(the_list_has_the_public_rooms_and_a_password_holds_from_the_start) {
    ServerRig *rig = server_rig_create(3, good);
    rig->options.public_ip = 0xCB007107;
    server_rig_start(rig);
    DeskOrder order = server_rig_open_order(rig);
    server_rig_enter(rig, "Private", desk_client_pass(open_room(rig, order)), 0);
    order.listed = true;
    open_room(rig, order); // and nobody goes in
    order.room.password = "plum";
    const DeskClient *desk = open_room(rig, order);
    assert_int_equal(desk_client_view(desk)->invite.address.ip, 0xCB007107);
    server_rig_enter(rig, "Ada", desk_client_pass(desk), 0);
    server_rig_run(rig, 1000);

    const DeskView *view = desk_client_view(visit(rig, (DeskOrder){.kind = ORDER_LIST}));
    const ListedRoom *room = &view->listing.rooms[0];
    assert_int_equal(view->listing.room_count, 1);
    assert_int_equal(view->listing.players, 2);
    assert_int_equal(view->listing.mode_count, rig->options.rules->mode_count);
    assert_string_equal(room->owner, "Ada");
    assert_string_equal(room->mode, rig->options.rules->modes[0].name);
    assert_true(room->locked && room->has_space && !room->custom_rules && room->players == 1);
    const Invite listed = {view->invite.address, room->room, room->secret};
    const Machine *bo = server_rig_enter(rig, "Bo", pass_of_invite(&listed), 0);
    run_until(rig, bo, ROOM_CLOSED);
    assert_int_equal(machine_view(bo)->failure, NET_NEEDS_PASSWORD);
    server_rig_destroy(rig);
}

static DeskOrder quick(const char *mode) {
    DeskOrder order = {.kind = ORDER_QUICK};
    strncat(order.mode_id, mode, ID_SIZE - 1);
    return order;
}

TEST(quick_match_pairs_those_who_want_the_same_mode) {
    ServerRig *rig = started(4, bad);
    const DeskClient *ada = visit(rig, quick("royale"));
    const DeskClient *cy = visit(rig, quick("teams"));
    const DeskView *typo = desk_client_view(visit(rig, quick("royal")));
    assert_contains(typo->reason.text, "did you mean 'royale'");
    server_rig_run(rig, 60000);
    assert_int_equal(desk_client_view(ada)->stage, DESK_QUEUED);
    assert_int_equal(desk_client_view(cy)->missing, 3);

    const DeskClient *bo = visit(rig, quick("royale"));
    server_rig_run(rig, 3000);
    assert_int_equal(desk_client_view(cy)->stage, DESK_QUEUED);
    assert_finish_alike(rig, server_rig_enter(rig, "Ada", desk_client_pass(ada), 90),
                        server_rig_enter(rig, "Bo", desk_client_pass(bo), 90), 90);
    server_rig_destroy(rig);
}

TEST(a_quick_match_has_the_servers_own_mods_within_the_limit_of_any_room) {
    Content *frost = frost_content(DESK_MAX_PACK);
    ServerRig *rig = server_rig_create(4, good);
    rig->options.rules = &frost->rules;
    rig->options.pack = content_pack(frost);
    server_rig_start(rig);
    const DeskClient *first = visit(rig, quick("royale"));
    const DeskClient *second = visit(rig, quick("royale"));
    server_rig_run(rig, 1000);
    const Machine *ada = server_rig_enter(rig, "Ada", desk_client_pass(first), 30);
    assert_finish_alike(rig, ada, server_rig_enter(rig, "Bo", desk_client_pass(second), 30), 30);
    assert_true(pack_bytes_equal(match_looks(ada->match), content_looks(frost)));
    assert_in_range(machine_view(ada)->state.settings.pack_size, 1, DESK_MAX_PACK);
    server_rig_destroy(rig);
    content_free(frost);
}

TEST(nobody_is_paired_with_one_who_has_gone_and_the_queue_outlasts_a_restart) {
    ServerRig *rig = started(5, good);
    const DeskOrder order = quick("royale");
    Machine *gone = server_rig_stranger(rig, NULL);
    server_rig_visit(rig, gone, &order);
    server_rig_hang_up(rig, gone);
    server_rig_visit(rig, gone, &order);
    gone->asleep = true;
    server_rig_run(rig, 1500);
    const DeskClient *ada = visit(rig, order);
    assert_int_equal(desk_client_view(ada)->stage, DESK_QUEUED);
    assert_int_equal(dedicated_census(rig->server).rooms, 0);

    server_rig_kill(rig);
    server_rig_run(rig, 5000);
    server_rig_start(rig);
    const DeskClient *bo = visit(rig, order);
    server_rig_run(rig, 3000);
    assert_int_equal(desk_client_view(ada)->stage, DESK_SERVED);
    assert_int_equal(desk_client_view(ada)->invite.room, desk_client_view(bo)->invite.room);
    server_rig_destroy(rig);
}

TEST(a_crash_or_a_stop_at_any_moment_loses_no_match) {
    for (uint64_t seed = 0; seed < 8; seed++) {
        ServerRig *rig = started(seed, seed % 2 == 0 ? good : bad);
        Rng *rng = &rig->lan->rng;
        const DeskClient *desk = open_room(rig, server_rig_open_order(rig));
        const Machine *ada = server_rig_enter(rig, "Ada", desk_client_pass(desk), 240);
        const Machine *bo = invite(rig, desk, "Bo", 240);
        server_rig_run(rig, (int32_t)(seed * seed) * 30);
        for (int32_t i = 0; i < 3; i++) {
            if (rng_chance(rng, 30)) {
                dedicated_close(rig->server);
            }
            server_rig_kill(rig);
            server_rig_run(rig, rng_below(rng, i == 0 ? 2000 : 20000));
            server_rig_start(rig);
            server_rig_run(rig, rng_between(rng, 4000, 7000));
        }
        assert_finish_alike(rig, ada, bo, 240);
        assert_int_equal(machine_view(ada)->match_count, 1);
        assert_true(machine_view(ada)->is_owner);
        server_rig_destroy(rig);
    }
}

TEST(a_damaged_room_is_left_alone_and_costs_no_other) {
    ServerRig *rig = started(6, good);
    const DeskClient *desks[3];
    RoomOnDisk *files[3];
    for (int32_t i = 0; i < 3; i++) {
        desks[i] = open_room(rig, server_rig_open_order(rig));
        files[i] = server_rig_files(rig, desk_client_view(desks[i])->invite.room);
    }
    server_rig_kill(rig);
    const size_t size = files[0]->files[0].size;
    files[0]->files[0].bytes[20] ^= 1;
    text_cut(&files[1]->files[0], 0); // as if it had been killed while that room closed
    server_rig_start(rig);
    assert_contains(text_string(&rig->log), "Not restored, and its files are left alone");
    assert_int_equal(files[0]->files[0].size, size);
    assert_int_equal(files[1]->number, 0);
    assert_int_equal(dedicated_census(rig->server).rooms, 1);
    run_until(rig, invite(rig, desks[2], "Bo", 0), ROOM_LOBBY);
    server_rig_destroy(rig);
}

TEST(an_empty_room_expires_with_its_files) {
    ServerRig *rig = started(7, good);
    const DeskClient *desk = open_room(rig, server_rig_open_order(rig));
    Machine *ada = server_rig_enter(rig, "Ada", desk_client_pass(desk), 0);
    Machine *bo = invite(rig, desk, "Bo", 0);
    run_until(rig, ada, ROOM_PLAYING);
    machine_kill(ada, WHOLE);
    machine_kill(bo, WHOLE);
    server_rig_run(rig, EMPTY_ROOM_MS);
    assert_int_equal(dedicated_census(rig->server).rooms, 1);
    server_rig_run(rig, NET_DEFAULT_WAIT_MS + 60000);
    assert_int_equal(dedicated_census(rig->server).rooms, 0);
    assert_int_equal(dedicated_census(rig->server).disk_bytes, 0);
    assert_null(server_rig_files(rig, desk_client_view(desk)->invite.room));
    assert_contains(text_string(&rig->log), "Closed: nobody is in it.");
    server_rig_destroy(rig);
}

TEST(a_silent_server_and_a_players_own_game_are_told_apart) {
    ServerRig *rig = server_rig_create(8, good);
    assert_contains(desk_client_view(visit(rig, quick("royale")))->reason.text,
                    "No answer from the server at 10.0.0.1:9050");
    Machine *host = lan_add(rig->lan, (MachineOptions){.role = ROLE_HOST, .name = "Ada"});
    host->address = rig->machine->address;
    assert_contains(desk_client_view(visit(rig, quick("royale")))->reason.text,
                    "is a player's own room");
    server_rig_destroy(rig);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_opens_a_room_by_its_own_rules_and_a_friend_comes_by_the_code),
        cmocka_unit_test(a_rooms_mods_are_listed_outlast_a_restart_and_reach_its_guests_and_logs),
        cmocka_unit_test(a_mod_too_large_for_a_server_is_played_and_seen_there_but_cannot_be_kept),
        cmocka_unit_test(only_a_rooms_own_code_gets_into_it),
        cmocka_unit_test(the_list_has_the_public_rooms_and_a_password_holds_from_the_start),
        cmocka_unit_test(quick_match_pairs_those_who_want_the_same_mode),
        cmocka_unit_test(a_quick_match_has_the_servers_own_mods_within_the_limit_of_any_room),
        cmocka_unit_test(nobody_is_paired_with_one_who_has_gone_and_the_queue_outlasts_a_restart),
        cmocka_unit_test(a_crash_or_a_stop_at_any_moment_loses_no_match),
        cmocka_unit_test(a_damaged_room_is_left_alone_and_costs_no_other),
        cmocka_unit_test(an_empty_room_expires_with_its_files),
        cmocka_unit_test(a_silent_server_and_a_players_own_game_are_told_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
