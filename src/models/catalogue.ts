/** A model on the Hugging Face hub, pinned to one commit and to the digest of each file. */
export interface HubModel<File extends string> {
  readonly repository: string;
  readonly revision: string;
  readonly files: Readonly<Record<File, { readonly bytes: number; readonly sha256: string }>>;
}

export const CHECKER = {
  repository: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli',
  revision: '6f5cf0a2b59cabb106aca4c287eed12e357e90eb',
  files: {
    'config.json': {
      bytes: 1_090,
      sha256: 'a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57',
    },
    'tokenizer.json': {
      bytes: 8_656_646,
      sha256: '05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202',
    },
    'model.safetensors': {
      bytes: 368_877_646,
      sha256: '06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707',
    },
  },
};

export const ENCODER = {
  repository: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  files: {
    'tokenizer.json': {
      bytes: 711_661,
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
    'onnx/model_quantized.onnx': {
      bytes: 22_972_370,
      sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    },
  },
};

export const CHAT_MODELS = {
  '135M': {
    repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
    revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
    files: {
      'config.json': {
        bytes: 861,
        sha256: '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a',
      },
      'tokenizer.json': {
        bytes: 2_104_556,
        sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
      },
      'model.safetensors': {
        bytes: 269_060_552,
        sha256: '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
      },
    },
  },
  '360M': {
    repository: 'HuggingFaceTB/SmolLM2-360M-Instruct',
    revision: 'a10cc1512eabd3dde888204e902eca88bddb4951',
    files: {
      'config.json': {
        bytes: 846,
        sha256: '224f72354f10d617a359cc82ad15a3c96e866b9b2ffadb81997eeea9e88e22ee',
      },
      'tokenizer.json': {
        bytes: 2_104_556,
        sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
      },
      'model.safetensors': {
        bytes: 723_674_912,
        sha256: 'e6bffe7435d7ddc10fd3b9a9efd429dafbacb1cb17015fb5562664e7532bf86e',
      },
    },
  },
  '1.7B': {
    repository: 'HuggingFaceTB/SmolLM2-1.7B-Instruct',
    revision: '31b70e2e869a7173562077fd711b654946d38674',
    files: {
      'config.json': {
        bytes: 908,
        sha256: '994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea',
      },
      'tokenizer.json': {
        bytes: 2_104_556,
        sha256: '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
      },
      'model.safetensors': {
        bytes: 3_422_777_952,
        sha256: 'f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8',
      },
    },
  },
};
