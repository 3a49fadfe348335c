// A host's mods on their way to its guests.
#include "net/browser.h"
#include "net/room/server.h"
#include "net/situations.h"
#include "support/frost.h"

enum {
    KB = 1024
};

static Lan *host_with(const Content *content, LinkShape shape, MachineOptions options) {
    Lan *lan = lan_create(1, shape);
    options.role = ROLE_HOST;
    options.content = content;
    lan_add(lan, options);
    return lan;
}

// Returns how long it took.
static int32_t await_pack(Lan *lan, const Machine *machine, const Content *content) {
    int32_t ms = 0;
    for (; ms < 120000 && machine_view(machine)->pack_stage != PACK_HERE; ms += 20) {
        lan_run(lan, 20);
    }
    assert_true(pack_bytes_equal(machine_view(machine)->pack, content_pack(content)));
    return ms;
}

static void await_percent(Lan *lan, const Machine *machine, Percent percent) {
    for (int32_t ms = 0; ms < 60000 && machine_view(machine)->pack_percent < percent; ms += 10) {
        lan_run(lan, 10);
    }
    assert_int_equal(machine_view(machine)->pack_stage, PACK_COMING);
}

TEST(a_guest_gets_the_pack_over_a_bad_link_while_the_chat_goes_on) {
    Content *frost = frost_content(300 * KB);
    Lan *lan = host_with(frost, VERY_LOSSY, (MachineOptions){.party = true});
    const Machine *bo = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo"});
    await_percent(lan, bo, 10);
    assert_string_equal(machine_view(bo)->state.settings.mods.names[0], FROST_NAME);
    const int32_t lines = machine_view(bo)->chat_count;
    room_client_say(machine_client(lan->host), "Hello");
    request_match(lan, "teams", NET_DEFAULT_DELAY);
    lan_run(lan, 2500);
    assert_int_equal(machine_view(bo)->chat_count, lines + 1);
    assert_string_equal(machine_view(bo)->state.settings.mode_id, "teams");
    assert_int_equal(machine_view(bo)->pack_stage, PACK_COMING);
    await_pack(lan, bo, frost);
    assert_int_equal(rules_hash(machine_view(bo)->pack_rules), frost->rules_hash);
    lan_destroy(lan);
    content_free(frost);
}

TEST(nothing_is_sent_twice_neither_to_one_who_has_the_mods_nor_with_each_match) {
    Content *frost = frost_content(0);
    for (int32_t has_them = 0; has_them < 2; has_them++) {
        Lan *lan = host_with(frost, CABLE, (MachineOptions){.tick_limit = 30});
        const Machine *bo = lan_add(lan, (MachineOptions){ROLE_GUEST, .deck = FROST_DECK,
                                                          .content = has_them ? frost : NULL});
        await_pack(lan, bo, frost);
        start_next_match(lan);
        assert_true(lan_run_until(lan, ROOM_FINISHED, 10000));
        const size_t least = has_them ? 0 : frost->pack.size;
        assert_in_range(lan->host->bytes_sent, least, least + least / 16 + (size_t)6 * KB);
        assert_true(pack_bytes_equal(match_looks(bo->match), content_looks(frost)));
        assert_int_equal(match_header(bo->match)->setup.seats[SIDE_RED].deck[0],
                         rules_find_card(&frost->rules, "snow_ape"));
        expect_a_good_end(lan);
    }
    content_free(frost);
}

TEST(a_match_that_starts_at_once_has_the_looks_and_the_pack_waits_for_its_end) {
    Content *frost = frost_content(600 * KB);
    Lan *lan = host_with(frost, LOSSY, (MachineOptions){.skip_lobby = true, .tick_limit = 300});
    const Machine *bo = lan_add(lan, (MachineOptions){ROLE_GUEST, .skip_lobby = true});
    assert_true(lan_run_until(lan, ROOM_PLAYING, 5000));
    assert_true(pack_bytes_equal(match_looks(bo->match), content_looks(frost)));
    const Percent before = machine_view(bo)->pack_percent;
    const Machine *eve = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    lan_run(lan, 8000);
    assert_int_equal(machine_view(bo)->pack_percent, before);
    assert_in_range(machine_view(eve)->pack_percent, 5, 80);
    assert_true(pack_bytes_equal(match_looks(eve->match), content_looks(frost)));
    assert_in_range(machine_table(bo)->stalled_ms, 0, 100);
    await_pack(lan, bo, frost);
    await_pack(lan, eve, frost);
    expect_a_good_end(lan);
    content_free(frost);
}

TEST(the_largest_looks_reach_a_teams_table_over_the_worst_playable_link) {
    Text sounds = long_sounds(MAX_LOOKS_BYTES - 48 * KB);
    Content *loud = content_under("loud", "sound.ini", text_string(&sounds));
    assert_in_range(loud->looks.size, MAX_LOOKS_BYTES - 24 * KB, MAX_LOOKS_BYTES);
    Lan *lan = host_with(loud, (LinkShape){200, 40, 25, 10, 10},
                         (MachineOptions){.mode = "teams", .skip_lobby = true, .tick_limit = 60});
    for (int32_t i = 0; i < 3; i++) {
        lan_add(lan, (MachineOptions){ROLE_GUEST, .skip_lobby = true});
    }
    assert_true(lan_run_until(lan, ROOM_PLAYING, 20000));
    assert_true(pack_bytes_equal(match_looks(lan->guest->match), content_looks(loud)));
    expect_a_good_end(lan);
    content_free(loud);
    text_free(&sounds);
}

TEST(a_transfer_goes_on_from_where_it_was_when_the_host_comes_back_without_its_mods) {
    Content *frost = frost_content(400 * KB);
    Lan *lan = host_with(frost, (LinkShape){.round_trip_ms = 60}, (MachineOptions){.party = true});
    const Machine *bo = lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    await_percent(lan, bo, 70);
    machine_kill(lan->host, WHOLE);
    lan_run(lan, 3000);
    lan->host->options.content = NULL;
    lan->host->bytes_sent = 0;
    assert_true(machine_rejoin(lan->host, NULL));
    await_pack(lan, bo, frost);
    assert_in_range(lan->host->bytes_sent, 1, frost->pack.size / 3);
    await_pack(lan, lan->host, frost);
    start_next_match(lan);
    assert_true(pack_bytes_equal(match_looks(bo->match), content_looks(frost)));
    lan_destroy(lan);
    content_free(frost);
}

TEST(a_transfer_goes_on_for_a_watcher_whom_the_room_had_given_up_on) {
    Content *frost = frost_content(400 * KB);
    Lan *lan = host_with(frost, (LinkShape){.round_trip_ms = 60}, (MachineOptions){.party = true});
    Machine *eve = lan_add(lan, (MachineOptions){.role = ROLE_SPECTATOR});
    await_percent(lan, eve, 30);
    machine_cut_off(eve, true);
    lan_run(lan, 12000);
    assert_int_equal(room_server_summary(lan->host->station.server).programs, 1);
    machine_cut_off(eve, false);
    await_pack(lan, eve, frost);
    lan_destroy(lan);
    content_free(frost);
}

static Machine *add_chooser(Lan *lan) {
    Machine *bo = lan_add(lan, (MachineOptions){ROLE_GUEST, .name = "Bo", .skip_lobby = true});
    room_client_set_choosing(machine_client(bo), true);
    return bo;
}

TEST(a_match_and_a_tournament_that_start_at_once_wait_for_a_deck_that_is_being_chosen) {
    Content *frost = frost_content(0);
    for (int32_t party = 0; party < 2; party++) {
        const RoomFormat play = {party ? FORMAT_KNOCKOUT : FORMAT_FREE_PLAY, 1, false};
        Lan *lan = host_with(frost, LOSSY,
                             (MachineOptions){.skip_lobby = true, .party = party, .play = play});
        Machine *bo = add_chooser(lan);
        await_pack(lan, bo, frost);
        lan_run(lan, 2000);
        assert_int_equal(machine_view(bo)->stage, ROOM_LOBBY);
        assert_int_equal(machine_view(lan->host)->tournament.number, 0);
        room_client_set_person(machine_client(bo), 0, (RoomPerson){.deck = FROST_DECK});
        room_client_set_choosing(machine_client(bo), false);
        assert_true(lan_run_until(lan, ROOM_PLAYING, 4000));
        const int32_t seat = seats_first(machine_table(bo)->seats);
        assert_int_equal(match_header(bo->match)->setup.seats[seat].deck[0],
                         rules_find_card(&frost->rules, "snow_ape"));
        lan_destroy(lan);
    }
    content_free(frost);
}

TEST(nobody_holds_a_match_up_for_long_by_choosing) {
    Lan *lan = host_with(NULL, CABLE, (MachineOptions){.skip_lobby = true});
    const RoomView *view = machine_view(add_chooser(lan));
    assert_false(lan_run_until(lan, ROOM_PLAYING, DECK_WITHIN_MS - 1000));
    assert_true(lan_run_until(lan, ROOM_PLAYING, 3000));
    assert_contains(view->chat[view->chat_count - 1].text, "Bo does not have the host's cards");
    lan_destroy(lan);
}

TEST(a_guest_that_crashed_has_the_looks_from_its_journal_and_fetches_the_rest_again) {
    Content *frost = frost_content(0);
    Lan *lan = host_with(frost, LOSSY, (MachineOptions){.tick_limit = 150});
    Machine *bo = lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    await_pack(lan, bo, frost);
    start_next_match(lan);
    lan_run(lan, 1000);
    assert_in_range(bo->journal.size, frost->looks.size, frost->pack.size);
    machine_kill(bo, 0);
    assert_true(machine_rejoin(bo, NULL));
    await_pack(lan, bo, frost);
    assert_true(pack_bytes_equal(match_looks(bo->match), content_looks(frost)));
    expect_a_good_end(lan);
    content_free(frost);
}

TEST(a_guests_own_mods_change_nothing_in_a_plain_room) {
    Content *frost = frost_content(0);
    Lan *lan = host_with(NULL, CABLE, (MachineOptions){.skip_lobby = true, .tick_limit = 30});
    const Machine *bo = lan_add(lan, (MachineOptions){ROLE_GUEST, .content = frost});
    assert_true(lan_run_until(lan, ROOM_FINISHED, 10000));
    assert_int_equal(machine_view(bo)->pack_stage, PACK_NONE);
    assert_int_equal(match_looks(bo->match).size, 0);
    assert_int_equal(rules_find_card(match_rules(bo->match), "snow_ape"), NONE);
    expect_a_good_end(lan);
    content_free(frost);
}

TEST(a_pack_that_is_not_the_one_announced_is_dropped) {
    Content *frost = frost_content(0);
    Lan *lan = host_with(frost, CABLE, (MachineOptions){.party = true});
    lan->host->station.server->pack.bytes[frost->pack.size - 1] ^= 1U;
    const Machine *bo = lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    lan_run(lan, 2000);
    assert_true(machine_view(bo)->pack_stage == PACK_LOST && machine_view(bo)->pack.size == 0);
    start_next_match(lan);
    assert_true(pack_bytes_equal(match_looks(bo->match), content_looks(frost)));
    lan_destroy(lan);
    content_free(frost);
}

static void check_answer_size(void *context, const Machine *from, const Machine *to,
                              const uint8_t *bytes, size_t size) {
    (void)context;
    (void)from;
    (void)to;
    assert_true(bytes[0] != GREETING_ANNOUNCE || size <= PROBE_SIZE);
}

TEST(a_search_finds_the_mods_names_in_an_answer_no_larger_than_the_question) {
    DataSource source = {.mod_count = MAX_MODS};
    for (int32_t i = 0; i < MAX_MODS; i++) {
        const Message id = message_of("%047d", i);
        source.mods[i] = mod_make(id.text, &(ModFile){.path = "a.ini"}, 1, &(Faults){0});
    }
    Content *content = content_load(source, &(Faults){0});
    Lan *lan = host_with(content, CABLE, (MachineOptions){.name = "Ada"});
    lan_add(lan, (MachineOptions){.role = ROLE_GUEST});
    const Machine *seeker = lan_add(lan, (MachineOptions){.role = ROLE_STRANGER});
    NetBrowser browser;
    lan->tap = check_answer_size;
    browser_start(&browser, &seeker->transport, (NetAddress){.port = DEFAULT_PORT}, lan->now_us);
    browser_ask(&browser, lan->now_us);
    lan_run(lan, 500);
    browser_listen(&browser, lan->now_us);
    const ModList *mods = &browser.games[0].game.mods;
    assert_true(browser.count == 1 && mods->count == MAX_MODS && mods->named == 3);
    assert_string_equal(mods->names[2], source.mods[2]->name);
    assert_int_equal(machine_view(lan->guest)->state.settings.mods.count, MAX_MODS);
    lan_destroy(lan);
    content_free(content);
    for (int32_t i = 0; i < MAX_MODS; i++) {
        mod_release(source.mods[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_gets_the_pack_over_a_bad_link_while_the_chat_goes_on),
        cmocka_unit_test(nothing_is_sent_twice_neither_to_one_who_has_the_mods_nor_with_each_match),
        cmocka_unit_test(a_match_that_starts_at_once_has_the_looks_and_the_pack_waits_for_its_end),
        cmocka_unit_test(the_largest_looks_reach_a_teams_table_over_the_worst_playable_link),
        cmocka_unit_test(
            a_transfer_goes_on_from_where_it_was_when_the_host_comes_back_without_its_mods),
        cmocka_unit_test(a_transfer_goes_on_for_a_watcher_whom_the_room_had_given_up_on),
        cmocka_unit_test(
            a_match_and_a_tournament_that_start_at_once_wait_for_a_deck_that_is_being_chosen),
        cmocka_unit_test(nobody_holds_a_match_up_for_long_by_choosing),
        cmocka_unit_test(
            a_guest_that_crashed_has_the_looks_from_its_journal_and_fetches_the_rest_again),
        cmocka_unit_test(a_guests_own_mods_change_nothing_in_a_plain_room),
        cmocka_unit_test(a_pack_that_is_not_the_one_announced_is_dropped),
        cmocka_unit_test(a_search_finds_the_mods_names_in_an_answer_no_larger_than_the_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
