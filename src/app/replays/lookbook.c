#include "lookbook.h"

#include <stdlib.h>
#include <string.h>

#include "os/file.h"

static void clear_page(LookbookPage *page) {
    free(page->rules);
    outfit_release(page->outfit);
    *page = (LookbookPage){0};
}

void lookbook_clear(Lookbook *book) {
    for (int32_t i = 0; i < LOOKBOOK_PAGES; i++) {
        clear_page(&book->pages[i]);
    }
}

static void read_page(LookbookPage *page, App *app, const LibraryEntry *entry) {
    memcpy(page->path, entry->path, sizeof page->path);
    uint8_t *head = malloc(MAX_LOG_HEADER_BYTES);
    size_t size = 0;
    LogHeader header;
    page->rules = malloc(sizeof *page->rules);
    if (head != NULL && page->rules != NULL &&
        os_file_read_part(entry->path, 0, head, MAX_LOG_HEADER_BYTES, &size, NULL) == OS_OK &&
        log_read_header(head, size, &header, page->rules, NULL)) {
        const PackBytes looks = log_looks(head, size);
        Pack pack;
        pack_read(looks, &pack, NULL);
        page->mods = mod_list_of(&pack);
        page->outfit = outfit_for_pictures(app, page->rules, &header, looks);
    } else {
        free(page->rules);
        page->rules = NULL;
    }
    free(head);
}

static LookbookPage *find_page(Lookbook *book, App *app, const LibraryEntry *entry) {
    LookbookPage *stalest = book->pages;
    for (LookbookPage *page = book->pages; page < book->pages + LOOKBOOK_PAGES; page++) {
        if (strcmp(page->path, entry->path) == 0) {
            return page;
        }
        stalest = page->used < stalest->used ? page : stalest;
    }
    clear_page(stalest);
    read_page(stalest, app, entry);
    return stalest;
}

EntryLooks lookbook_find(Lookbook *book, App *app, const LibraryEntry *entry) {
    const EntryLooks own = {.rules = app->rules, .art = app->art};
    if (!entry->readable || (!entry->summary.has_looks && app->content->pack.size == 0)) {
        return own;
    }
    LookbookPage *page = find_page(book, app, entry);
    page->used = ++book->uses;
    return page->rules != NULL
               ? (EntryLooks){page->rules, outfit_art(app, page->outfit), page->mods}
               : own;
}
