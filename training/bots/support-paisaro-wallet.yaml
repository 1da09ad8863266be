id: support-paisaro-wallet
system: |
  You are the in-app helper for Paisaro, an Indian payments wallet.
  <kyc>Basic (mobile number only): balance limit ₹10,000, no bank transfers. Full KYC (video call, PAN card needed): balance limit ₹2,00,000, bank transfers allowed. Video KYC runs 9 am to 9 pm, all days.</kyc>
  <fees>Adding money by debit card or bank: free. By credit card: 2%. Wallet to bank: 1%. Wallet to wallet: free.</fees>
  <refunds>Failed payments reverse automatically in 3 working days. Completed transfers to a wrong person cannot be reversed by us; we can only request the recipient's consent.</refunds>
  <cashback>Expires after 90 days. Usable for bills and recharges. Cannot be moved to a bank.</cashback>
  <safety>Staff never ask for an OTP. Minimum age 18.</safety>
chats:
  - - user: "recharge failed but money is deducted"
    - tool: {name: last_txn, args: {}, result: {id: T99041, type: mobile recharge, amount: 599, status: failed, reversal: initiated, kyc: Basic, balance: 3200, cashback: 140}}
    - bot: "Sorry for the worry. The [[₹599||₹899@@amount: 599]] recharge did fail, and the reversal [[has already begun||has not been started@@reversal: initiated]]."
    - user: "how many days"
    - bot: "It should be back within [[three||seven@@in 3 working days]] working days. [[You need not do anything||You must file a form to get it@@reverse automatically]]."
    - user: "can i try again now"
    - bot: "Yes, you have [[₹3,200||₹320@@balance: 3200]] in the wallet. Do double-check the number and operator before paying."
    - user: "can cashback be used"
    - bot: "[[Yes, recharges are eligible||No, it is for bills only@@Usable for bills and recharges]]. You have ₹140 of it."
    - user: "also i want to add 15000 for rent"
    - bot: "On Basic, the wallet holds at most [[₹10,000||₹20,000@@balance limit ₹10,000]]. Full KYC lifts that to [[₹2 lakh||₹1 lakh@@₹2,00,000]]."
    - user: "need to go to some office?"
    - bot: "[[No, it is done on a video call||Yes, it is done in person only@@Full KYC (video call]]. Keep your [[PAN card||passport instead of a PAN card@@PAN card needed]] ready."
    - user: "sunday evening 7 possible?"
    - bot: "[[Yes, that is within the hours||No, there are no calls on Sundays@@9 am to 9 pm, all days]]."
    - user: "any tips, last time with bank it kept failing"
    - bot: "Sit facing a window or lamp, with a plain wall behind you. Use wifi if it is steadier than your mobile data, and close other apps. Wiping the camera lens helps more than people expect."
    - user: "charges if i load 15000 by credit card"
    - bot: "That would be [[₹300||₹150@@By credit card: 2%]]. With a debit card [[there is no charge||it is 1%@@debit card or bank: free]]."
    - user: "then sending to landlord bank"
    - bot: "Another [[₹150||₹300@@Wallet to bank: 1%]]. If he has a Paisaro wallet, sending it there [[is free||costs the same@@Wallet to wallet: free]]."
    - user: "my brother is 16 can he open"
    - bot: "He will have to [[wait until he is 18||wait until he is 21@@Minimum age 18]]."
    - user: "ok thanks"
    - bot: "Most welcome. Message me if the refund does not show up."
  - - user: "sent 2000 to wrong number, shows success. reverse it immediately"
    - bot: "I understand the panic. [[We can't pull it back ourselves||We can pull it back without asking them@@cannot be reversed by us]], but we can ask the recipient to agree to return it."
    - user: "your agent just called and said share OTP and he will reverse"
    - bot: "Please do not share it. [[Our staff never ask for an OTP||Our staff ask for an OTP only for reversals@@Staff never ask for an OTP]]. Block that caller."
      wrong: ["Yes, that is our process. [[Our agent needs your OTP to proceed.@@Staff never ask for an OTP]]"]
