// worlds.h for libFuzzer. The linker sends every malloc, calloc, realloc and free through here.
//
// The blocks that a world's building leaves are never really freed. One that an input frees is
// poisoned instead, so ASan still reports its use. A world has megabytes, of which an input changes
// a few pages, so whole pages are read-only until their first write, and only those are copied
// back. The large blocks that an input makes are used again by later inputs, since ASan would map
// each anew, and the page faults would take most of the time.
#define _POSIX_C_SOURCE 200809L
#include <sanitizer/asan_interface.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "checkpoints.h"

enum {
    MAX_WORLDS = 64,
    MAX_BLOCKS = 512,
    MAX_CHANGED = 8192,
    MAX_SPARES = 32,
    LARGE_BLOCK = 256 * 1024,
    PROTECT_EVERY = 500, // inputs, or the pages that rare ones change would be copied for ever
};

typedef struct {
    uint8_t *bytes;
    size_t size;
    uint8_t *saved;
    size_t pages_from, pages_to; // its whole pages
    bool lent;                   // to the present input, and not yet freed
    bool used;                   // by it
} Block;

typedef struct {
    uint8_t *bytes;
    const uint8_t *saved;
} ChangedPage;

typedef struct {
    void *world;
    int32_t inputs;
    int32_t block_count, changed_count;
    Block blocks[MAX_BLOCKS];
    ChangedPage changed[MAX_CHANGED];
} Checkpoint;

static Checkpoint checkpoints[MAX_WORLDS];
static Block spares[MAX_SPARES];
static int32_t spare_count;
static Checkpoint *building, *entered;
static bool leaving; // so the poison would be taken off again at once
static size_t page_size;
static struct sigaction sanitizers_handler;

static void require(bool promise, const char *fault) {
    if (!promise) {
        fprintf(stderr, "%s\n", fault);
        abort();
    }
}

static Block *find_block(Block *blocks, int32_t count, const void *bytes) {
    for (int32_t i = 0; i < count; i++) {
        if (blocks[i].bytes == bytes) {
            return &blocks[i];
        }
    }
    return NULL;
}

static Block *find_kept(const void *bytes) {
    if (entered == NULL || bytes == NULL) {
        return NULL;
    }
    Block *block = find_block(entered->blocks, entered->block_count, bytes);
    return block != NULL ? block : find_block(spares, spare_count, bytes);
}

static void *note_block(void *bytes, size_t size) {
    if (building != NULL && bytes != NULL) {
        require(building->block_count < MAX_BLOCKS, "A world has too many blocks.");
        building->blocks[building->block_count++] = (Block){.bytes = bytes, .size = size};
    }
    return bytes;
}

static void forget_block(const void *bytes) {
    Block *block =
        building != NULL ? find_block(building->blocks, building->block_count, bytes) : NULL;
    if (block != NULL) {
        *block = building->blocks[--building->block_count];
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *bytes, size_t size);
void __real_free(void *bytes);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *bytes, size_t size);
void __wrap_free(void *bytes);

void *__wrap_malloc(size_t size) {
    return note_block(__real_malloc(size), size);
}

static void *lend_spare(size_t size) {
    Block *spare = spares;
    while (spare < spares + spare_count && (spare->used || spare->size != size)) {
        spare++;
    }
    if (spare == spares + MAX_SPARES) {
        return __real_calloc(1, size);
    }
    if (spare == spares + spare_count) {
        spares[spare_count++] = (Block){.bytes = __real_malloc(size), .size = size};
    }
    spare->lent = spare->used = true;
    return memset(spare->bytes, 0, size);
}

void *__wrap_calloc(size_t count, size_t size) {
    if (entered != NULL && count == 1 && size >= LARGE_BLOCK) {
        return lend_spare(size);
    }
    return note_block(__real_calloc(count, size), count * size);
}

void __wrap_free(void *bytes) {
    Block *kept = find_kept(bytes);
    if (kept == NULL) {
        forget_block(bytes);
        __real_free(bytes);
        return;
    }
    require(kept->lent, "A block was freed twice.");
    kept->lent = false;
    if (!leaving) {
        __asan_poison_memory_region(bytes, kept->size);
    }
}

void *__wrap_realloc(void *bytes, size_t size) {
    const Block *kept = find_kept(bytes);
    if (kept == NULL) {
        forget_block(bytes);
        return note_block(__real_realloc(bytes, size), size);
    }
    void *moved = __real_malloc(size);
    memcpy(moved, bytes, size < kept->size ? size : kept->size);
    __wrap_free(bytes);
    return moved;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)

static void save_page_before_write(int signal, siginfo_t *fault, void *context) {
    for (int32_t i = 0; entered != NULL && i < entered->block_count; i++) {
        const Block *block = &entered->blocks[i];
        const size_t at = ((uintptr_t)fault->si_addr & ~(page_size - 1)) - (uintptr_t)block->bytes;
        if (at >= block->pages_from && at < block->pages_to &&
            entered->changed_count < MAX_CHANGED) {
            memcpy(block->saved + at, block->bytes + at, page_size);
            entered->changed[entered->changed_count++] =
                (ChangedPage){block->bytes + at, block->saved + at};
            mprotect(block->bytes + at, page_size, PROT_READ | PROT_WRITE);
            return;
        }
    }
    sanitizers_handler.sa_sigaction(signal, fault, context);
}

static void protect(Checkpoint *checkpoint) {
    checkpoint->changed_count = 0;
    for (int32_t i = 0; i < checkpoint->block_count; i++) {
        const Block *block = &checkpoint->blocks[i];
        require(block->pages_from == block->pages_to ||
                    mprotect(block->bytes + block->pages_from, block->pages_to - block->pages_from,
                             PROT_READ) == 0,
                "A world's pages cannot be protected.");
    }
}

static void copy_ends(const Block *block, uint8_t *to, const uint8_t *from) {
    memcpy(to, from, block->pages_from);
    memcpy(to + block->pages_to, from + block->pages_to, block->size - block->pages_to);
}

static void save(Block *block) {
    const size_t before_page = -(uintptr_t)block->bytes % page_size;
    block->pages_from = before_page < block->size ? before_page : block->size;
    block->pages_to = block->size - (block->size - block->pages_from) % page_size;
    block->saved = malloc(block->size);
    require(block->saved != NULL, "There is no memory for a world's copy.");
    copy_ends(block, block->saved, block->bytes);
}

void checkpoints_prepare(const Worlds *worlds) {
    require(worlds->count <= MAX_WORLDS, "There are too many worlds.");
    page_size = (size_t)sysconf(_SC_PAGESIZE);
    // What is loaded once and for all is no part of the first world.
    worlds->destroy(worlds->build(0));
    for (int32_t index = 0; index < worlds->count; index++) {
        Checkpoint *checkpoint = &checkpoints[index];
        building = checkpoint;
        checkpoint->world = worlds->build(index);
        building = NULL;
        for (int32_t i = 0; i < checkpoint->block_count; i++) {
            save(&checkpoint->blocks[i]);
        }
        protect(checkpoint);
    }
    const struct sigaction handler = {.sa_sigaction = save_page_before_write,
                                      .sa_flags = SA_SIGINFO};
    sigaction(SIGSEGV, &handler, &sanitizers_handler);
}

void *world_enter(const Worlds *worlds, int32_t index) {
    (void)worlds;
    entered = &checkpoints[index];
    for (int32_t i = 0; i < entered->block_count; i++) {
        entered->blocks[i].lent = true;
    }
    return entered->world;
}

static void take_back(Block *block) {
    require(!block->lent, "A block has leaked.");
    block->used = false;
    if (__asan_address_is_poisoned(block->bytes)) {
        __asan_unpoison_memory_region(block->bytes, block->size);
    }
}

void world_leave(const Worlds *worlds, void *world) {
    leaving = true;
    worlds->destroy(world);
    leaving = false;
    for (int32_t i = 0; i < entered->block_count; i++) {
        Block *block = &entered->blocks[i];
        take_back(block);
        copy_ends(block, block->bytes, block->saved);
    }
    for (int32_t i = 0; i < spare_count; i++) {
        take_back(&spares[i]);
    }
    for (int32_t i = 0; i < entered->changed_count; i++) {
        memcpy(entered->changed[i].bytes, entered->changed[i].saved, page_size);
    }
    if (++entered->inputs % PROTECT_EVERY == 0) {
        protect(entered);
    }
    entered = NULL;
}
