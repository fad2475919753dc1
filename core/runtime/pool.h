#pragma once

#include "core/compile/tables.h"

#include <utility>

namespace waza::runtime {

using compiled::Index;
using compiled::none;

/// A short list whose elements live in a Pool. Four bytes, where most are empty.
struct Chain {
    Index head = none;
    bool empty() const { return head == none; }
    friend bool operator==(Chain, Chain) = default;
};

/// The elements of many chains in one array: it copies as a block, and allocates only to grow.
template <class T> class Pool {
public:
    /// Holds an index, so appending to any chain leaves it valid. References do not survive that.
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

    Cursor of(Chain chain) { return {*this, chain.head}; }

    T& append(Chain& chain, T value) { return insert(chain, none, value); }

    /// After the first `place` elements, or at the end of a shorter chain.
    T& insert(Chain& chain, std::size_t place, T value) {
        if (free_ == none) {
            grow();
        }
        const Index added = free_;
        Link& link = links_[added];
        link.value = value;
        Index* at = &chain.head;
        for (; *at != none && place > 0; --place) {
            at = &links_[*at].next;
        }
        free_ = std::exchange(link.next, *at);
        *at = added;
        return link.value;
    }

    // For a chain of at most one, where none stands for the defaults.
    T valueOf(Chain chain) const { return chain.empty() ? T() : links_[chain.head].value; }
    T& ensure(Chain& chain) { return chain.empty() ? append(chain, {}) : links_[chain.head].value; }
    void assign(Chain& chain, const T& value) {
        if (value == T()) {
            clear(chain);
        } else {
            ensure(chain) = value;
        }
    }

    template <class Key, class Member> T* find(Chain chain, const Key& key, Member member) {
        for (T& value : of(chain)) {
            if (value.*member == key) {
                return &value;
            }
        }
        return nullptr;
    }

    /// `goes` sees each element once, in order. It may change the element, but not this pool.
    template <class Test> void removeIf(Chain& chain, const Test& goes) {
        for (Index* at = &chain.head; *at != none;) {
            Link& link = links_[*at];
            if (goes(link.value)) {
                const Index removed = *at;
                *at = link.next;
                link.next = free_;
                free_ = removed;
            } else {
                at = &link.next;
            }
        }
    }

    void clear(Chain& chain) {
        removeIf(chain, [](const T&) { return true; });
    }

    template <class Values> Chain chainOf(const Values& values) {
        Chain chain;
        for (const T& value : values) {
            append(chain, value);
        }
        return chain;
    }

    Chain copy(Chain chain) { return chainOf(of(chain)); }

    std::size_t size(Chain chain) {
        std::size_t count = 0;
        for (Index at = chain.head; at != none; at = links_[at].next) {
            ++count;
        }
        return count;
    }

    /// The chain must not be empty.
    T takeFirst(Chain& chain) {
        const Index first = chain.head;
        chain.head = std::exchange(links_[first].next, free_);
        free_ = first;
        return links_[first].value;
    }

private:
    struct Link {
        T value;
        Index next = none;
    };

    /// Apart, so that insert() is small enough to inline.
    [[gnu::noinline]] void grow() {
        free_ = static_cast<Index>(links_.size());
        links_.emplace_back();
    }

    std::vector<Link> links_;
    Index free_ = none;
};

} // namespace waza::runtime
