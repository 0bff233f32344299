# Frozen: every later version of cajetac must read this file, and with the same meaning.
format: 1
classes:
  shop.Cart:
    declaration: final class Cart<T> extends shop.Base implements shop.Sized
    commit: "0123abcd"
    fields:
      - static shop.Cart<int32> SHARED
      - T first
    methods:
      "Cart(^shop.Base owner)":
        - lends owner to this.^owner
      "boolean offer(T v, int32 at = 0)":
        - throws
        - moves v to this.items[at] when true
        - drops this.items[at] when true or threw
        - clears this.items[at] when true
      "#() -> void later(T result, (T, int32) -> void fn)":
        - returns non-null
        - creates new1 as closure
        - moves new1 to result
        - lends `result` to new1{value}
        - calls fn(this.items^[?], _)
        - dangles fn
      "static int32 share(shop.Base b)":
        - returns -1 or positive
        - retains b as refs when 1
        - releases b when above-1
        - rereads b
        - lends b to elsewhere when -1
        - reads static(shop.Cart.SHARED).items[*].**
        - lends _ to b.next+.slots[0]
      "int32 count()": []
      "~Cart()":
        - reads this.^owner
  shop.Cart.State:
    declaration: enum State
    constants: [OPEN, PAID]
