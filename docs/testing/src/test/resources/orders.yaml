processors:
  - null_if: {}
  - convert: {field: qty, type: integer, tag: quantity}
  - set: {field: shop, value: "{{params.shop}}"}
tests:
  - name: cleans an order
    params: {shop: seoul}
    input: {qty: "010", price: 1.10, note: "null"}
    output: {qty: 10, price: 1.10, note: null, shop: seoul}
  - name: refuses half an item
    params: {shop: seoul}
    input: {qty: "2.5"}
    error: step quantity
