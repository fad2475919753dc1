#pragma once

#include "core/compile/tables.h"
#include "core/runtime/world/copied_vector.h"
#include "core/runtime/world/prefetch.h"

#include <utility>

namespace waza::runtime {

using compiled::Index;
using compiled::none;

/// A short list whose elements live in a Pool. Four bytes, where most are empty.
struct ListHandle {
    Index head = none;
    bool empty() const { return head == none; }
    friend bool operator==(ListHandle, ListHandle) = default;
};

/// The elements of many lists in one array: it copies as a block, and allocates only to grow.
template <class T> class Pool {
public:
    /// Holds an index, so appending to any list leaves it valid. References do not survive that.
    class Cursor {
    public:
        Cursor(Pool& pool, Index at) : pool_(&pool), at_(at) {}
        T& operator*() const { return pool_->links_[at_].value; }
        const Index& next() const { return pool_->links_[at_].next; }
        void operator++() { at_ = next(); }
        bool operator!=(const Cursor& other) const { return at_ != other.at_; }
        Cursor begin() const { return *this; }
        Cursor end() const { return {*pool_, none}; }

    private:
        Pool* pool_;
        Index at_;
    };

    /// Asks for the list's first element ahead of time.
    void prefetchFirst(ListHandle handle) const {
        if (!links_.empty()) {
            prefetch(links_[handle.empty() ? 0 : handle.head]);
        }
    }

    Cursor of(ListHandle handle) { return {*this, handle.head}; }

    [[gnu::always_inline]] T& append(ListHandle& handle, const T& value) {
        const Index added = take(value);
        if (handle.empty()) {
            handle.head = added;
        } else {
            links_[links_[handle.head].last].next = added;
        }
        links_[handle.head].last = added;
        return links_[added].value;
    }

    /// After the first `place` elements, or at the end of a shorter list.
    T& insert(ListHandle& handle, std::size_t place, const T& value) {
        Index before = none;
        Index after = handle.head;
        for (; after != none && place > 0; --place) {
            before = std::exchange(after, links_[after].next);
        }
        if (after == none) {
            return append(handle, value);
        }
        const Index added = take(value);
        links_[added].next = after;
        links_[added].last = links_[handle.head].last;
        (before == none ? handle.head : links_[before].next) = added;
        return links_[added].value;
    }

    /// The list must not be empty.
    T& lastOf(ListHandle handle) { return links_[links_[handle.head].last].value; }

    // For a list of at most one, where none stands for the defaults.
    T valueOf(ListHandle handle) const { return handle.empty() ? T() : links_[handle.head].value; }
    T& ensure(ListHandle& handle) {
        return handle.empty() ? append(handle, {}) : links_[handle.head].value;
    }
    void assign(ListHandle& handle, const T& value) {
        if (value == T()) {
            clear(handle);
        } else {
            ensure(handle) = value;
        }
    }

    template <class Key, class Member> T* find(ListHandle handle, const Key& key, Member member) {
        for (T& value : of(handle)) {
            if (value.*member == key) {
                return &value;
            }
        }
        return nullptr;
    }

    /// `goes` sees each element once, in order. It may change the element, but not this pool.
    template <class Test> void removeIf(ListHandle& handle, const Test& goes) {
        Index kept = none;
        for (Index at = handle.head; at != none;) {
            Link& link = links_[at];
            if (!goes(link.value)) {
                kept = std::exchange(at, link.next);
                continue;
            }
            (kept == none ? handle.head : links_[kept].next) = link.next;
            link.next = std::exchange(free_, at);
            at = kept == none ? handle.head : links_[kept].next;
        }
        if (kept != none) {
            links_[handle.head].last = kept;
        }
    }

    void clear(ListHandle& handle) {
        if (!handle.empty()) {
            links_[links_[handle.head].last].next = free_;
            free_ = std::exchange(handle.head, none);
        }
    }

    template <class Values> ListHandle listOf(const Values& values) {
        ListHandle handle;
        for (const T& value : values) {
            append(handle, value);
        }
        return handle;
    }

    ListHandle copy(ListHandle handle) { return listOf(of(handle)); }

    std::size_t size(ListHandle handle) {
        std::size_t count = 0;
        for (Index at = handle.head; at != none; at = links_[at].next) {
            ++count;
        }
        return count;
    }

    /// The elements of all lists. It walks the free ones.
    std::size_t inUse() { return links_.size() - size({free_}); }

    /// The list must not be empty.
    T takeFirst(ListHandle& handle) {
        const Index first = handle.head;
        handle.head = std::exchange(links_[first].next, free_);
        free_ = first;
        if (!handle.empty()) {
            links_[handle.head].last = links_[first].last;
        }
        return links_[first].value;
    }

private:
    struct Link {
        T value;
        Index next = none;
        Index last = none; ///< Of the list that this is the head of.
    };

    /// A free link, which ends a list. `value` may be an element of this pool.
    [[gnu::always_inline]] Index take(const T& value) {
        if (free_ == none) [[unlikely]] {
            return grow(value);
        }
        Link& link = links_[free_];
        link.value = value;
        return std::exchange(free_, std::exchange(link.next, none));
    }

    /// Apart, so that take() is small enough to inline.
    [[gnu::noinline]] Index grow(const T& value) {
        links_.push_back({value});
        return static_cast<Index>(links_.size() - 1);
    }

    CopiedVector<Link> links_;
    Index free_ = none;
};

} // namespace waza::runtime
